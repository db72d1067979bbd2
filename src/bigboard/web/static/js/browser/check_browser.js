// Sends a browser that is too old to a page that says so. It is no module, and has only the oldest syntax.

if (!("hasOwn" in Object && "HTMLDialogElement" in window && CSS.supports("accent-color", "red"))) {
  location.replace("too-old");
}
