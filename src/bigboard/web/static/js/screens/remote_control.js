// A television's remote has arrows and OK, but no Tab key. So the arrows move the focus.

const STEPS = new Map(Object.entries({ ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }));
// A remote could not come back from a new tab.
const CONTROLS = ":is(button, input, select):enabled, a[href]:not([target]), summary";

addEventListener("keydown", (event) => {
  const [step, from] = [STEPS.get(event.key), /** @type {HTMLElement} */ (event.target)];
  if (event.key === "Enter" && from.matches('[type="radio"], [type="checkbox"]')) from.click();
  const isEditing = from.matches("input, select") && /Left|Right/.test(event.key);
  if (!step || event.defaultPrevented || isEditing) return;
  const within = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const all = /** @type {HTMLElement[]} */ ([...within.querySelectorAll(CONTROLS)]);
  const controls = all.filter(
    (one) => one.offsetWidth && !one.matches("details:not([open]) > :not(summary) *"),
  );
  // With nowhere else to go, as in the rules, the arrows scroll.
  if (controls.length < 2) return;
  const at = controls.indexOf(from);
  const first = controls.find((one) => one.matches(".primary")) ?? controls[0];
  (at < 0 ? first : controls[(at + step + controls.length) % controls.length]).focus();
  event.preventDefault();
});
