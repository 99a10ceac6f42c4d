import { ApplicationV2 } from "../apps/application.ts";
import { ask } from "../apps/dialog.ts";
import type { AppOptions, Context, RenderOptions } from "../apps/options.ts";
import { client, type Doc } from "../client.ts";
import { el, formGroup } from "../dom.ts";
import { label } from "../labels.ts";
import type { FormDataExtended } from "../ux/form-data.ts";

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  data: FormDataExtended,
  { updateData, ...options }: Context = {},
): Promise<void> {
  if (!this.isEditable) return;
  await this._processSubmitData(event, form, this._prepareSubmitData(event, form, data, updateData as object), options);
}

/** With no file picker, the path is typed. It goes into the image, and only a form that submits by itself saves it. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (target.localName !== "img" || !path) throw new Error("The editImage action needs an img element with data-edit.");
  if (!this.isEditable) return;
  const value = String(client.foundry.utils.getProperty(this.document._source, path));
  const answer = await ask(
    label("edit"),
    formGroup(label("imagePath"), el("input", { type: "text", name: "path", value })),
  );
  if (!answer) return;
  target.setAttribute("src", String(answer.path));
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: object = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  get document(): Doc {
    return this.options.document as Doc;
  }

  override get title(): string {
    const { documentName, type = "base", name } = this.document;
    const key = `TYPES.${documentName}.${type}`;
    return client.game.i18n.has(key) ? `${client.game.i18n.localize(key)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(client.game.user, this.options.viewPermission);
  }

  get isEditable(): boolean {
    if (this.document.pack && client.game.packs.get(this.document.pack)?.locked) return false;
    return this.document.testUserPermission(client.game.user, this.options.editPermission);
  }

  override _initializeApplicationOptions(options: { document: Doc }): AppOptions {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  override _canRender(_options: RenderOptions): boolean {
    if (!this.isVisible && !this.rendered) client.ui.notifications.warn(label("noPermission"));
    return this.isVisible;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { document } = this;
    const shared = await super._prepareContext(options);
    return {
      ...shared,
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: client.game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(_context: Context, _options: RenderOptions): Promise<void> {
    this.document.apps[this.id] = this;
  }

  override async _onRender(_context: Context, _options: RenderOptions): Promise<void> {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  /** Buttons are form elements too, so a read-only sheet loses them with its inputs. */
  _toggleDisabled(disabled: boolean): void {
    for (const field of this.form?.elements ?? []) {
      if (this.window.content?.contains(field)) field.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(_options: Context): void {
    delete this.document.apps[this.id];
  }

  _processFormData(_event: Event, _form: HTMLFormElement, data: FormDataExtended): Context {
    return client.foundry.utils.expandObject(data.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, data: FormDataExtended, updateData: object = {}): Context {
    const { utils } = client.foundry;
    const changes = utils.mergeObject(this._processFormData(event, form, data), utils.expandObject(updateData));
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Context, options?: Context): Promise<void> {
    await this.document.update(changes, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: object = { position: { width: 480 } };

  get item(): Doc {
    return this.document;
  }

  get actor(): Doc | null {
    return this.document.parent;
  }
}
