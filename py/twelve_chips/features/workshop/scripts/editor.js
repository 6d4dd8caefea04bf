// CodeMirror. There is one, which moves into each <code-editor> that Python draws.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

const markLine = StateEffect.define();
const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return docChanged ? Decoration.none : marks;
    if (line < 1 || line > newDoc.lines) return Decoration.none;
    return Decoration.set(Decoration.line({ class: "faulty" }).range(newDoc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function editor(tell) {
  const view = new EditorView();
  const label = new Compartment();
  const labelled = () => EditorView.contentAttributes.of({ "aria-label": view.dom.parentElement?.dataset.label ?? "", tabindex: 0 });
  const relabel = () => view.dispatch({ effects: label.reconfigure(labelled()) });
  const extensionsFor = (longest) => [
    lineNumbers(),
    history(),
    pythonLanguage,
    syntaxHighlighting(classHighlighter),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    faultyLine,
    label.of(labelled()),
    keymap.of([{ key: "Mod-Enter", run: () => (tell("run"), true) }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
    EditorState.changeFilter.of(({ newDoc }) => newDoc.length <= longest || (tell("too-long"), false)),
    EditorView.updateListener.of(({ docChanged, state }) => docChanged && tell("edited", 0, state.doc.toString())),
  ];
  // The page's own listener is for the fields that Python draws.
  view.dom.addEventListener("input", (event) => event.stopPropagation());

  class CodeEditor extends HTMLElement {
    static observedAttributes = ["data-label"];

    // Not at once: Python first lists the elements that it has made.
    connectedCallback() {
      queueMicrotask(() => (this.append(view.dom), relabel()));
    }

    attributeChangedCallback() {
      queueMicrotask(relabel);
    }
  }
  customElements.define("code-editor", CodeEditor);

  return {
    show: (longest, doc) => view.setState(EditorState.create({ doc, extensions: extensionsFor(longest) })),
    mark: (line) => queueMicrotask(() => view.dispatch({ effects: markLine.of(line) })),
  };
}
