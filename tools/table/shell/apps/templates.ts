import Handlebars from "handlebars";

const compiled = new Map<string, Promise<Handlebars.TemplateDelegate>>();

/** Makes one of the shell's own templates available under a path, with no request. */
export function provideTemplate(path: string, source: string): string {
  compiled.set(path, Promise.resolve(Handlebars.compile(source)));
  return path;
}

/** From the server's `prelude` script, if it has one. */
declare const compiledTemplates: Record<string, (() => TemplateSpecification) | undefined> | undefined;

async function fetchTemplate(path: string): Promise<Handlebars.TemplateDelegate> {
  const ready = typeof compiledTemplates === "object" && compiledTemplates[path];
  // A task later, as a fetched one would be.
  if (ready) return new Promise((resolve) => setTimeout(resolve)).then(() => Handlebars.template(ready()));
  const response = await fetch(path);
  if (!response.ok) throw new Error(`The template ${path} does not exist.`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

export async function getTemplate(path: string, id: string = path): Promise<Handlebars.TemplateDelegate> {
  const loading = compiled.get(path) ?? fetchTemplate(path);
  compiled.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(id, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Handlebars.TemplateDelegate[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, id)));
}

export async function renderTemplate(path: string, data: object = {}): Promise<string> {
  const template = await getTemplate(path);
  return template(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });
}
