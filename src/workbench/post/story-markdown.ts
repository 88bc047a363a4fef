import { markdownText } from "../../export/markdown.js";

/** The title in bold, since not every chat has headings. Then the result, and the rest as a list. */
export function storyMarkdown(title: string, story: readonly { readonly text: string }[]): string {
  const [result = "", ...rest] = story.map(({ text }) => markdownText(text));
  const heading = markdownText(title);
  const blocks = [heading && `**${heading}**`, result, rest.map((line) => `- ${line}`).join("\n")];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}
