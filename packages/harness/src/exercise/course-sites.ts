/** Whose a file or folder is, where a course's site has put that into its name. */
export interface Owner {
  name: string;
  /** The site's number for the student. */
  id: string;
  /** What the student had called the file. */
  original: string;
}

const PATTERNS = [
  // Moodle, with folders or without: "Ana Novak_1234_assignsubmission_file_naloga.py"
  /^(?<name>.+?)_(?<id>\d+)_assign(submission|feedback)_[a-z]+_?(?<original>.*)/,
  // Canvas: "novakana_LATE_1234_567890_naloga.py", and "novakana_1234_text.html" for a typed answer
  /^(?<name>[^\s_]+)(_LATE|_late)?_(?<id>\d{3,})_(\d{4,}_(?<original>.+)|(text|link)\.html$)/,
];

export function ownerOf(fileName: string): Owner | undefined {
  const found = PATTERNS.map((pattern) => pattern.exec(fileName)?.groups).find(Boolean);
  return found && { name: found.name, id: found.id, original: found.original ?? "" };
}
