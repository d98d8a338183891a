// Says parsed Fluent messages, as oldmaid.language.words does. A test holds the two together.

const PLAIN = "plain";

/** @typedef {{value: Said, case: string}} Noun An argument that can still be given a case. */

/** @type {(patterns: Record<string, string>, items: string[]) => string} */
function joined(patterns, items) {
  return items.reduce((text, item, at) => {
    if (!at) return item;
    const last = at === items.length - 1;
    const pattern = patterns[at === 1 ? (last ? "2" : "start") : last ? "end" : "middle"];
    return pattern.replace(/\{([01])\}/g, (_, side) => (side === "0" ? text : item));
  }, "");
}

/**
 * @param {LanguageData} language
 * @param {Args} facts
 * @returns {(value: Said, inCase?: string) => string}
 */
export function formatter({ locale, thousands, lists, messages }, facts) {
  const plurals = new Intl.PluralRules(locale);

  /** @type {(value: Said, inCase?: string) => string} */
  function say(value, inCase = PLAIN) {
    if (typeof value === "number") return `${value}`.replace(/\B(?=(\d{3})+$)/g, thousands);
    if (typeof value !== "object") return `${value}`;
    if ("list" in value) {
      const items = value.list.map((item) => say(item, inCase));
      return listed(items, value.by);
    }
    const text = placed(evaluate({ ref: value.id }, { ...facts, case: inCase, ...value.args }));
    return text.replace(/[ \n]+/g, " ").replace(/^ | $/g, "");
  }

  /** @type {(items: string[], by: string) => string} */
  function listed(items, by) {
    const id = `format-${by}`;
    if (items.length < 2 || !(id in messages)) return joined(lists[by], items);
    const most = joined(lists.then, items.slice(0, -1));
    return say({ id, args: { most, last: items[items.length - 1] } });
  }

  /** @param {string | number | Noun} result */
  const placed = (result) =>
    typeof result === "object" ? say(result.value, result.case) : say(result);

  /** @type {Record<string, (...on: any[]) => string | number | Noun>} */
  const functions = {
    CASE: (noun, wanted) => (typeof noun === "object" ? { ...noun, case: wanted } : noun),
    GENDER(noun) {
      const id = `${noun.value?.id}.gender`;
      return id in messages ? say({ ...noun.value, id }) : PLAIN;
    },
    CAP: (said) => placed(said).replace(/^./u, (first) => first.toLocaleUpperCase(locale)),
    JOIN: (...texts) => texts.filter(Boolean).join(" "),
    ALL: (...answers) => (answers.includes("no") ? "no" : "yes"),
  };

  /** @type {(node: Pattern, args: Args) => string | number | Noun} */
  function evaluate(node, args) {
    if (typeof node !== "object") return node;
    if (Array.isArray(node)) return node.map((part) => placed(evaluate(part, args))).join("");
    if ("ref" in node) {
      if (!(node.ref in messages)) throw new ReferenceError(node.ref);
      return evaluate(messages[node.ref], node.with ?? args);
    }
    if ("fn" in node) return functions[node.fn](...node.on.map((each) => evaluate(each, args)));
    if ("by" in node) {
      const by = evaluate(node.by, args);
      const plural = typeof by === "number" && plurals.select(by);
      const [, chosen] = node.of.find(([key]) => key === by || key === plural) ?? node.of[node.or];
      return evaluate(chosen, args);
    }
    return argument(node.$, args);
  }

  /** @type {(name: string, args: Args) => string | number | Noun} */
  function argument(name, args) {
    const value = args[name];
    // Only a term, which is not given the facts, may be without one of its arguments.
    if (value === undefined && "game" in args) throw new ReferenceError(`$${name}`);
    if (typeof value === "boolean") return value ? "yes" : "no";
    return typeof value === "object" ? { value, case: `${args.case}` } : (value ?? "");
  }

  return say;
}
