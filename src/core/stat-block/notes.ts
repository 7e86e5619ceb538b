/** Splits `text` into the stat and its bracketed notes, in lower case and with ASCII hyphens. */
export function splitNotes(text: string): { stat: string; notes: string[] } {
  const notes: string[] = [];
  const stat = text
    .toLowerCase()
    .replace(/[\u2010-\u2015\u2212\ufe58\ufe63\uff0d]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/[([]([^()[\]]*)[)\]]+/g, (_, note: string) => {
      notes.push(note.trim());
      return ' ';
    });
  return { stat: stat.replace(/ +/g, ' ').trim(), notes };
}
