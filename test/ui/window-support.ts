/** Opens a window with no screen. Gives what it would show, and runs its buttons' handlers. */
export async function windowOf(f, client, open) {
  const { prototype } = client.scope.foundry.applications.api.ApplicationV2;
  const { render } = prototype;
  const rendered = [];
  prototype.render = function () {
    rendered.push(this);
    return render.call(this);
  };
  await f.run(open(f.api(client)));
  prototype.render = render;
  const [window] = rendered;
  const { actions, form } = window.constructor.DEFAULT_OPTIONS;
  return {
    view: () => window._prepareContext(),
    /** `dataset` stands for the button's and its ancestors'. */
    click(action, dataset = {}) {
      const button = { dataset, closest: () => button };
      return f.run(Promise.resolve(actions[action].call(window, { detail: 1 }, button)));
    },
    change: (name, value) => window._onChangeForm({}, { target: { localName: "input", classList: [], name, value } }),
    submit: () => f.run(form.handler.call(window)),
  };
}
