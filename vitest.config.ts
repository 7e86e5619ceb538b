import { defineConfig } from 'vitest/config';

function createProject(name: string, include: string, exclude: string[] = []) {
  return { extends: true as const, test: { name, include: [include], exclude } };
}

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 240_000,
    setupFiles: ['tests/support/setup.ts'],
    // An "external" test needs more than Node: another program, or the network.
    projects: [
      createProject('node', 'tests/**/*.test.ts', ['**/*.external.test.ts']),
      createProject('hosts', 'tests/{hosts,playground}/**/*.external.test.ts'),
      createProject('native', 'tests/native/**/*.external.test.ts'),
      createProject('package', 'tests/package/*.external.test.ts'),
    ],
  },
});
