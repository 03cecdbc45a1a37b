// The dialog in which a clue, or a whole puzzle file, is corrected.

const dialog = document.querySelector("#editor");
const part = (selector) => dialog.querySelector(selector);

part(".close").onclick = () => dialog.close();

// `save` gets the new text. If it throws, the dialog stays open and says why.
export function openEditor({ title, hint, value, choices = [], long = false, save }) {
  const field = part(long ? "textarea" : "input");
  const typed = long || Boolean(hint);

  async function submit(text) {
    const buttons = dialog.querySelectorAll("button:not(.close)");
    buttons.forEach((button) => (button.disabled = true));
    try {
      await save(text);
      dialog.close();
    } catch (error) {
      part(".error").textContent = error.message;
    } finally {
      buttons.forEach((button) => (button.disabled = false));
    }
  }

  function choiceButton([word, label]) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: label });
    button.onclick = () => submit(word);
    return button;
  }

  part("h2").textContent = title;
  part(".hint").textContent = hint;
  part(".error").textContent = "";
  part("input").hidden = part("textarea").hidden = true;
  field.hidden = part(".save").hidden = !typed;
  field.value = value;
  part(".choices").replaceChildren(...choices.map(choiceButton));
  part("form").onsubmit = (event) => {
    event.preventDefault();
    submit(field.value);
  };
  dialog.showModal();
  if (typed && !long) field.select();
}
