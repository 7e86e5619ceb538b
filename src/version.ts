/** The package version. A test checks that it equals the one in package.json. */
export const VERSION = '0.3.0';
