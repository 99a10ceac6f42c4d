import { ProseMirrorElement } from "./prose-mirror.ts";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

function cast(text: string, type: string | undefined): unknown {
  if (type === "Number") return text === "" ? null : Number(text);
  if (type === "Boolean") return text === "true";
  if (type === "JSON") return JSON.parse(text);
  return text;
}

function valueOf(field: Field): unknown {
  const { dtype } = field.dataset;
  if ("selectedOptions" in field && field.multiple)
    return [...field.selectedOptions].map(({ value }) => cast(value, dtype));
  if (!("checked" in field)) return cast(field.value, dtype);
  if (field.type === "checkbox") {
    if (!field.hasAttribute("value") || dtype === "Boolean") return field.checked;
    return field.checked ? cast(field.value, dtype) : null;
  }
  return cast(field.value, dtype ?? (["number", "range"].includes(field.type) ? "Number" : undefined));
}

/** A form's values by field name, typed, and the path of each `img[data-edit]`. Disabled fields are left out; fields that share a name give an array. */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const fields = [...form.querySelectorAll<Field>(":is(input, select, textarea, prose-mirror)[name]")].filter(
      (field) =>
        field.name && (disabled || !field.matches(":disabled")) && (readonly || !field.hasAttribute("readonly")),
    );
    for (const name of new Set(fields.map((field) => field.name))) {
      const namesakes = fields.filter((field) => field.name === name);
      const isRadio = namesakes.every((field) => field.matches("[type=radio]"));
      const values = namesakes.filter((field) => !isRadio || field.matches(":checked")).map(valueOf);
      const value = values.length > 1 ? values : (values[0] ?? null);
      this.object[name] = value;
      this.set(name, typeof value === "string" ? value : JSON.stringify(value));
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      const [name = "", path] = [image.dataset.edit, image.getAttribute("src") ?? ""];
      this.object[name] = path;
      this.set(name, path);
    }
  }
}
