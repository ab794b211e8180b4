/** An app's words for an option and its value, or undefined for a name that is no option of its own. */
export type OptionWording = (name: string, value: string | undefined) => string | undefined;

const QUOTED = /(?<=^|[\s(])".*?"(?=$|[\s,;:.)])/;
/** `{ size }`, `{ size: 101 }`, `{ compass: "en" }` or `{ shard: { index: 2, count: 3 } }`. */
const OPTION = /\{ (\w+)(?:: (?:"([^"]*)"|([\w.-]+)|\{ index: (\w+), count: (\d+) \}))? \}/;

/**
 * The library's messages name its options in braces; this puts them in an app's words. Quoted text is the
 * user's and stays, and so do `fileNames`, which messages show without quotes.
 */
export function rewordOptions(
  message: string,
  wording: OptionWording,
  fileNames: readonly string[] = [],
): string {
  const kept = fileNames.filter((name) => OPTION.test(name)).map((name) => name.replace(/\W/g, "\\$&"));
  const pattern = new RegExp([...kept, QUOTED.source, OPTION.source].join("|"), "g");
  return message.replace(pattern, (whole, name, text, plain, index, count) => {
    if (name === undefined) return whole;
    return wording(name, text ?? plain ?? (index && `${index}/${count}`)) ?? whole;
  });
}

export function optionsIn(message: string): string[] {
  const names = new Set<string>();
  rewordOptions(message, (name) => void names.add(name));
  return [...names];
}
