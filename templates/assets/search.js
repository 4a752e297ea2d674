// The search engine. Its index is scripts, which load from disk too.
window.pbSearch = (() => {
  const MOST_RESULTS = 20;
  const FEWEST_CHAPTERS = 8;
  const SHARD_KB = 75;
  const LEXICON_KB = 50;
  const QUERY_KB = 120;
  const EXCERPT_SIZE = 160;
  const EXCERPT_LINES = 3;
  const POINTS = [1, 1.5, 2, 2.5, 8, 10, 22, 26]; // by Posting.Weight
  const TITLE_WEIGHT = 6;
  const PARTIAL = 0.7; // for a word's start, or a title above
  const RELATED = 0.8; // for another word with the same stem
  const CODE_MARK = "\r"; // Section.codeMark

  // The same as in Folding.swift and WordSplitter.swift.
  const RESPELT = {
    ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ",
    "\u06cc": "\u064a", "\u0649": "\u064a", "\u06a9": "\u0643", "\u0629": "\u0647",
    "\u06d5": "\u0647", "\u0671": "\u0627",
  };
  const DIGITS = /[\u0660-\u0669\u06f0-\u06f9]/g;
  const IGNORED = /[\u00ad\u0300-\u036f\u0640\u064b-\u065f\u0670\u200c\u200d\ufe00-\ufe0f]/g;
  const RANGES = "\u0e00-\u0eff\u3005-\u3007\u3040-\u30ff\u3400-\u9fff\u{20000}-\u{3ffff}";
  const UNSPACED = new RegExp(`[${RANGES}]`, "u");
  const RUNS = new RegExp(`[${RANGES}]+|[^${RANGES}]+`, "gu");
  const WORDS = /[a-z](?:\+\+|#)(?![a-z])|[\p{L}\p{M}\p{N}]+/gu;
  const LONGEST_WORD = 32;

  // By language: two spellings, the fewest letters before them, and what may follow.
  const VARIANTS = {
    en: [
      ["our", "or", 2, "(s|ed|ing|al|abl.*|ite.?|ful|hoods?)?$"], ["is", "iz", 3, "e|ing|a[bt]"],
      ["lys", "lyz", 3, "e|ing"], ["re", "er", 3, "s?$"], ["ence", "ense", 3, "s?$"],
      ["logue", "log", 3, "s?$"],
      ["ll", "l", 4, "ed|ing|er"], ["grey", "gray", 0, ""], ["artefact", "artifact", 0, ""],
    ],
  };

  // By language: the words of a question that say nothing of its subject.
  const FILLERS =
    { en: /^(an?|and|are|can|do|does|for|how|i|in|is|of|or|the|to|versus|vs|what|when|why|with)$/ };

  const simplify = (letter) =>
    letter.normalize("NFKD").toLowerCase().replace(IGNORED, "")
      .replace(/./g, (c) => RESPELT[c] ?? c)
      .replace(DIGITS, (digit) => digit.charCodeAt() % 16);
  const fold = (text) => text.replace(/[^\0-~]/gu, simplify).toLowerCase();
  const runsOf = (text) => (fold(text).match(WORDS) ?? []).flatMap((word) => word.match(RUNS));

  function wordsOf(run) {
    const letters = [...run];
    if (!UNSPACED.test(run) || letters.length < 2) return [letters.slice(0, LONGEST_WORD).join("")];
    return letters.slice(1).map((letter, i) => letters[i] + letter);
  }

  function keywords(text, language) {
    const words = [...new Set(runsOf(text).flatMap(wordsOf))];
    const kept = words.filter((word) => !FILLERS[language]?.test(word));
    return kept.length ? kept : words;
  }

  function spellingsOf(word, language) {
    const respelt = (VARIANTS[language] ?? []).flatMap(([one, other, before, after]) =>
      [[one, other], [other, one]].map(([a, b]) =>
        word.replace(new RegExp(`(?<=.{${before}})${a}(?=${after})`), b)));
    return [...new Set([word, ...respelt])];
  }

  const loads = {};
  const arrived = {};

  function load(name, root) {
    return (loads[name] ??= new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = `${root}pb/search/${name}.js`;
      script.onload = script.onerror = () => {
        script.remove();
        if (arrived[name]) return resolve(arrived[name]);
        delete loads[name];
        reject(new Error(`cannot load ${script.src}`));
      };
      document.head.append(script);
    }));
  }

  const utf8 = (text) => String.fromCharCode(...new TextEncoder().encode(text));
  const ranking = (measure) => (a, b) => measure(b) - measure(a);
  const bestOf = (items, measure) =>
    items.map((item) => [item, measure(item)]).sort(ranking(([, n]) => n))[0]?.[0];

  // The shards of one kind that a query has taken. See Shard.swift.
  function shardLoader([firstWords, names, sizes], budget, root) {
    const starts = firstWords.map(utf8);
    const taken = new Set();
    const own = (word) => Math.max(0, starts.findLastIndex((start) => start <= word));
    return {
      spent: 0,
      every: [...starts.keys()],
      own: (word) => own(utf8(word)),
      ofLonger(word) {
        const shards = [own(utf8(word))];
        while (starts[shards.at(-1) + 1]?.startsWith(utf8(word))) shards.push(shards.at(-1) + 1);
        return shards;
      },
      // All that are needed, and of the wanted as many as the budget allows.
      take(needed, wanted) {
        for (const [place, shard] of [...needed, ...wanted].entries()) {
          if (taken.has(shard) || !names[shard]) continue;
          if (place >= needed.length && this.spent + sizes[shard] > budget) continue;
          taken.add(shard);
          this.spent += sizes[shard];
        }
        return Promise.all([...taken].map((shard) => load(names[shard], root)));
      },
    };
  }

  // The stem and its words, as the build's stemmer grouped them.
  const familyOf = (word, shards) =>
    shards.flatMap((shard) => shard.at(-1).filter((line) => line.includes(word)))
      .map((line) => line.split(" ")).filter((family) => family.includes(word)).flat();

  // See Ending.swift.
  const possibleStems = (word, endings) =>
    endings.map((line) => line.split(" "))
      .filter(([end]) => word.endsWith(end) && word.length - end.length > 2)
      .map(([end, stemmed]) => word.slice(0, -end.length) + stemmed);

  // The sorted words that are near `typed`: by typos, an ending of its own, or a typo in an
  // unfinished word.
  function near(typed, words) {
    const allowed = typed.length < 4 ? 0 : typed.length < 8 ? 1 : 2;
    const rows = [[...Array(typed.length + 1).keys()]];
    const found = [];
    let skippedPrefix = " ";
    for (const word of words) {
      if (word.length < 3 || word.startsWith(skippedPrefix) || !startAlike(word, typed)) continue;
      const ending = typed.length - word.length;
      let far =
        typed.startsWith(word) && ending <= Math.min(6, word.length) ? 0.5 + ending / 5 : Infinity;
      for (let i = 1; i <= word.length; i++) {
        const row = (rows[i] ??= [i]);
        const old = rows[i - 1];
        let least = i;
        for (let j = 1; j <= typed.length; j++) {
          const isSwap = i > 1 && word[i - 1] === typed[j - 2] && word[i - 2] === typed[j - 1];
          const replaced = (isSwap ? rows[i - 2][j - 2] : old[j - 1]) + 1;
          const change = word[i - 1] === typed[j - 1] ? old[j - 1] : replaced;
          row[j] = Math.min(old[j] + 1, row[j - 1] + 1, change);
          least = Math.min(least, row[j]);
        }
        if (least > allowed) {
          if (far === Infinity) skippedPrefix = word.slice(0, i);
          break;
        }
        const typos = row[typed.length];
        if (typos <= allowed && i === word.length) far = Math.min(far, typos);
        else if (typos <= 1 && typed.length > 4) far = Math.min(far, typos + 0.25);
      }
      if (far < Infinity) found.push({ word, far });
    }
    return found;
  }

  const startAlike = (a, b) => a[0] === b[0] || a[1] === b[1] || a[0] === b[1] || a[1] === b[0];

  async function nearestWords(spellings, lexicon) {
    const [typed] = spellings;
    if (UNSPACED.test(typed) || /[\d+#]/.test(typed)) return [];
    const among = async (wanted) => (await lexicon.take([lexicon.own(typed)], wanted))
      .flatMap(([line]) => spellings.flatMap((spelling) => near(spelling, line.split(" "))));
    // The first letter is seldom the wrong one.
    let found = await among(lexicon.ofLonger(typed[0]));
    if (!found.length) found = await among([...lexicon.ofLonger(typed[1] ?? ""), ...lexicon.every]);
    found.sort((a, b) => a.far - b.far);
    return found.filter(({ far }) => far <= found[0].far + 0.25).slice(0, 4)
      .map(({ word }) => word);
  }

  // A term is a word of the query with what it stands for: `starts` of words, and whole words by
  // their share.
  async function termsOf(words, [language, endings], postings, lexicon) {
    const terms =
      words.map((word) => ({ word, starts: spellingsOf(word, language), wholes: new Map() }));
    const starts = terms.flatMap((term) => term.starts);
    const longer = starts.map(postings.ofLonger).sort((a, b) => a.length - b.length).flat();
    let shards = await postings.take(starts.map(postings.own), longer);
    const anyWord =
      (test) => shards.some((shard) => shard.some((word, i) => i % 2 === 0 && test(word)));
    const isKnown =
      (word) => anyWord((other) => other === word) || familyOf(word, shards).length > 0;
    for (const term of terms) {
      let meant = term.starts.filter(isKnown);
      if (!meant.length) {
        const stems = term.starts.flatMap((word) => possibleStems(word, endings));
        shards = await postings.take([], stems.map(postings.own));
        meant = stems.filter(isKnown);
      }
      if (!meant.length && !anyWord((word) => shareOf(word, term))) {
        meant = await nearestWords(term.starts, lexicon);
        shards = await postings.take(meant.slice(0, 1).map(postings.own), meant.map(postings.own));
      }
      for (const word of meant.flatMap((word) => familyOf(word, shards))) {
        term.wholes.set(word, RELATED);
      }
      for (const word of meant) term.wholes.set(word, word.length > 1 ? 1 : PARTIAL);
      term.forms = [...new Set([...term.starts, ...term.wholes.keys()])];
    }
    return terms;
  }

  const shareOf = (word, { starts, wholes }) =>
    wholes.get(word) ?? (starts.some((start) => word.startsWith(start)) ? PARTIAL : 0);

  // See Posting.swift.
  function eachHit(postings, visit) {
    for (let i = 0, leading = 0, chapter = 0, section = 0; i < postings.length; i++) {
      const code = postings.charCodeAt(i);
      if (code >= 93) {
        leading = leading * 34 + code - 93;
        continue;
      }
      const number = leading * 57 + code - 35;
      leading = 0;
      if (number & 1) {
        section += number >> 4;
        visit(chapter, section, (number >> 1) & 7);
      } else {
        chapter += number >> 1;
        section = 0;
      }
    }
  }

  // A term's points, by chapter.
  function find(term, shards) {
    const chapters = [];
    for (const shard of shards) {
      for (let i = 0; i < shard.length; i += 2) {
        const share = shareOf(shard[i], term);
        if (!share) continue;
        eachHit(shard[i + 1], (chapter, section, weight) => {
          const found = (chapters[chapter] ??= { title: 0, sections: [] });
          found.sections[section] = Math.max(found.sections[section] ?? 0, POINTS[weight] * share);
          if (weight >= TITLE_WEIGHT) found.title = found.sections[section];
        });
      }
    }
    return chapters;
  }

  // Of the chapters with the most terms, the sections that have all of those; a title may supply
  // some. If there are none, each chapter's best section. `joined` is the query as one name, which
  // adds to a score and is not needed.
  function rank(terms, joined, shards, chapterCount) {
    const weigh = (term) => {
      const chapters = find(term, shards);
      const rarity = Math.log(1 + chapterCount / (chapters.filter(Boolean).length || 1));
      return { term, chapters, rarity };
    };
    const [finds, bonus] = [terms.map(weigh), joined && weigh(joined)];
    const present = Array.from({ length: chapterCount }, (_, chapter) =>
      finds.filter((f) => f.chapters[chapter]));
    const most = present.reduce((most, found) => Math.max(most, found.length), 1);
    const [whole, scattered] = [[], []];
    const keep = (best, hit) => {
      if (hit.score <= best[MOST_RESULTS - 1]?.score) return;
      best.splice(best.findLastIndex((other) => other.score >= hit.score) + 1, 0, hit);
      best.splice(MOST_RESULTS);
    };
    present.forEach((found, chapter) => {
      if (found.length < most) return;
      const hits = found.map((f) => f.chapters[chapter]);
      const supply = hits.every((hit) => hit.title) ? 0 : PARTIAL;
      const last = hits.reduce((last, hit) => Math.max(last, hit.sections.length), 0);
      let best = { score: 0 };
      for (let section = 0; section < last; section++) {
        let score = (bonus?.chapters[chapter]?.sections[section] ?? 0) * (bonus?.rarity ?? 0);
        let count = 0;
        for (let i = 0; i < most; i++) {
          const points = Math.max(hits[i].sections[section] ?? 0, hits[i].title * supply);
          score += points * found[i].rarity;
          if (points) count++;
        }
        if (count === most) keep(whole, { chapter, section, score, found });
        else if (score > best.score) best = { chapter, section, score, found };
      }
      if (best.score) keep(scattered, best);
    });
    return whole.length ? whole : scattered;
  }

  function affordable(hits, sizes, spent) {
    const chapters = new Set();
    for (const [count, { chapter }] of hits.entries()) {
      if (!chapters.has(chapter)) spent += sizes[chapter];
      if (chapters.add(chapter).size > FEWEST_CHAPTERS && spent > QUERY_KB) {
        return hits.slice(0, count);
      }
    }
    return hits;
  }

  function findMarks(text, terms) {
    const folded = fold(text);
    const origins = [];
    let offset = 0;
    for (const letter of /[^\0-~]/.test(text) ? text : "") {
      for (let n = letter <= "~" ? 1 : simplify(letter).length; n > 0; n--) origins.push(offset);
      offset += letter.length;
    }
    const origin = (at) => (origins.length ? (origins[at] ?? text.length) : at);
    const found = [];
    for (const term of terms) {
      for (const word of term.forms) {
        for (let at = -1, count = 0; count < 20 && (at = folded.indexOf(word, at + 1)) >= 0; ) {
          let next = at + word.length;
          while (origin(next) === origin(next - 1)) next++;
          const [start, end] = [origin(at), origin(next)];
          const isInWord =
            /[\p{LC}\p{N}]/u.test(folded[at - 1] ?? "") && !/\p{Lu}/u.test(text[start]);
          const isCut = /\p{Ll}/u.test(text[end] ?? "") && !term.starts.includes(word);
          if ((isInWord && !UNSPACED.test(word)) || isCut) continue;
          found.push({ term, start, end });
          count++;
        }
      }
    }
    return found.sort((a, b) => a.start - b.start);
  }

  const variety = (marks) => new Set(marks.map((mark) => mark.term)).size;

  // Quicker than finding marks, and good enough to choose a passage by.
  function countTerms(text, terms) {
    const folded = fold(text);
    return terms.filter((term) => term.forms.some((word) => folded.includes(word))).length;
  }

  // The few lines around the one with the most terms, without the indentation that they share.
  function linesAround(code, terms) {
    const lines = code.split("\n").filter((line) => line.trim());
    const best = lines.indexOf(bestOf(lines, (line) => countTerms(line, terms)));
    const shown = lines.slice(Math.max(0, best - 1)).slice(0, EXCERPT_LINES);
    const indentation = Math.min(...shown.map((line) => line.search(/\S/)));
    return shown.map((line) => line.slice(indentation, indentation + EXCERPT_SIZE)).join("\n");
  }

  function windowOf(text, marks) {
    const after =
      ({ start }) => marks.filter((m) => m.start >= start && m.end < start + EXCERPT_SIZE / 2);
    const focus =
      text.length > EXCERPT_SIZE ? bestOf(marks, (mark) => variety(after(mark)))?.start ?? 0 : 0;
    // At a near space, else between characters.
    const cut = (at) => {
      if (at <= 0 || at >= text.length) return Math.max(at, 0);
      const space = text.lastIndexOf(" ", at);
      return space >= 0 && at - space < 20 ? space + 1 : at - /[\udc00-\udfff]/.test(text[at]);
    };
    const start = cut(focus - EXCERPT_SIZE / 5);
    return [start, cut(start + EXCERPT_SIZE)];
  }

  function excerpt(passage, terms) {
    const text = passage.isCode ? linesAround(passage.text, terms) : passage.text.trim();
    const marks = findMarks(text, terms);
    let [position, end] = passage.isCode ? [0, text.length] : windowOf(text, marks);
    const parts = [];
    const add = (text, marked = false) => {
      if (parts.at(-1)?.marked === marked) parts.at(-1).text += text;
      else if (text) parts.push({ text, marked });
    };
    if (position > 0) add("…");
    for (const mark of marks.filter((m) => m.end > position && m.start < end)) {
      add(text.slice(position, mark.start));
      add(text.slice(Math.max(position, mark.start), mark.end), true);
      position = Math.max(position, mark.end);
    }
    add(text.slice(position, end).trimEnd() + (end < text.length ? "…" : ""));
    return parts;
  }

  // See Section.fields: a tab or a fold has an id that opens it, and code stands between marks.
  const passagesOf = ([id, , ...rest]) =>
    rest.flatMap((part, i) => (i % 2 ? [] : part.split(CODE_MARK))
      .map((text, piece) => ({ id: rest[i - 1] ?? id, text, isCode: piece % 2 === 1 })))
      .filter(({ text }) => text.trim());

  function bestPassage(sections, place, description, terms) {
    const [id, heading] = sections[place];
    const own = passagesOf(sections[place]);
    if (place === 0 && description) own.unshift({ id, text: description, isCode: false });
    if (!own.length) {
      return { text: "", isCode: false, ...sections.slice(place).flatMap(passagesOf)[0], id };
    }
    const sought = terms.filter((term) => !findMarks(heading, [term]).length);
    return own.length > 1 ? bestOf(own, (p) => countTerms(p.text, sought) - p.isCode / 2) : own[0];
  }

  async function result(hit, { terms, phrase, language }, file, root) {
    const [chapter, url, sections, names, description] = await load(file, root);
    const place = sections[hit.section] ? hit.section : 0;
    const heading = sections[place][1];
    const passage = bestPassage(sections, place, description, terms);
    const path = url.split("/").map(encodeURIComponent).join("/");
    const href = root + path + (passage.id && `#${encodeURIComponent(passage.id)}`);
    const isQuery = (name) => {
      const words = keywords(name, language);
      return words.length === terms.length && words.every((word, i) => terms[i].wholes.has(word));
    };
    const hasPhrase = phrase?.test(fold(`${heading} ${passage.text}`));
    const boost = (place ? [heading] : names).some(isQuery) ? 1.5 : hasPhrase ? 1.3 : 1;
    const lacks =
      terms.filter((term) => !hit.found.some((f) => f.term === term)).map((term) => term.word);
    const { isCode } = passage;
    return [hit.score * boost,
      { href, chapter, heading, excerpt: excerpt(passage, terms), isCode, lacks }];
  }

  async function query(text, root) {
    const runs = runsOf(text);
    if (!runs.length) return [];
    const phrase = runs[1] ? new RegExp(runs.join("\\W{0,2}").replaceAll("+", "\\+")) : undefined;
    const index = await load("index", root);
    const [[texts, textSizes], language] = [index.slice(3), index[8]];
    const [postings, lexicon] =
      [shardLoader(index, SHARD_KB, root), shardLoader(index.slice(5), LEXICON_KB, root)];
    const words = keywords(text, language);
    const terms = await termsOf(words, index.slice(8), postings, lexicon);
    const joined =
      words.length > 1 ? { starts: [], wholes: new Map([[words.join(""), 1]]) } : undefined;
    const wholes = [...terms, joined ?? terms[0]].flatMap((term) => [...term.wholes.keys()]);
    const shards = await postings.take([], wholes.map(postings.own));
    const hits = affordable(rank(terms, joined, shards, texts.length), textSizes,
      postings.spent + lexicon.spent);
    const results =
      hits.map((hit) => result(hit, { terms, phrase, language }, texts[hit.chapter], root));
    return (await Promise.all(results)).sort(ranking(([score]) => score)).map(([, found]) => found);
  }

  return { query, add: (name, values) => (arrived[name] = values) };
})();
