title: Memento
category: behavioural
intent: Capture an object's state so that it can be put back later, without opening the object up.
usual-names: "*Memento*|*memento"
roles:
  originator: Saves its state and restores it.
  memento: The saved state.
  caretaker: {count: 0+, about: Keeps mementos without looking inside.}
example: |
  struct Bookmark { fileprivate let page: Int, line: Int }
  final class Reader {
      private var page = 1, line = 1
      func turn() { page += 1; line = 1 }
      func mark() -> Bookmark { Bookmark(page: page, line: line) }
      func goBack(to mark: Bookmark) { page = mark.page; line = mark.line }
  }
forms:
  - name: with a type for the state
    require:
      - originator saves its state as memento or originator records itself in memento
      - originator restores its state from memento or originator reads memento back
      - originator is not a kind of memento
      - originator is not an enum
      - caretaker holds memento
  - name: with plain data
    require:
      - originator gives its state out and takes it back
    example: |
      final class Log {
          private var lines: [String] = []
          func saved() -> [String] { lines }
          func restore(_ saved: [String]) { lines = saved.filter { !$0.isEmpty } }
      }
      final class Keeper {
          private let log = Log()
          private var copies: [[String]] = []
          func save() { copies.append(log.saved()) }
          func undo() { log.restore(copies.removeLast()) }
      }
  - name: with a history of values
    require:
      - originator holds many memento
      - originator holds one memento
      - originator restores its state from memento
      - memento is not an abstraction
    example: |
      struct Draft { var text = "" }
      final class Editor {
          private var draft = Draft()
          private var history: [Draft] = []
          func undo() { draft = history.removeLast() }
      }
  - name: with a caretaker that copies the state
    roles: {caretaker: {count: 1}}
    require:
      - originator saves its state as memento
      - caretaker holds many memento
      - caretaker assigns to originator
    example: |
      struct Draft { let text: String }
      final class Editor { var text = ""; func draft() -> Draft { Draft(text: text) } }
      final class History {
          var drafts: [Draft] = []
          func undo(_ editor: Editor) { editor.text = drafts.removeLast().text }
      }
  - name: with Codable
    languages: [swift]
    roles: {caretaker: {count: 1+, also: top-level}}
    require:
      - originator is a kind of Codable|NSCoding|NSSecureCoding
      - caretaker calls encode()|archivedData()
      - caretaker calls decode()|unarchive*()
      - caretaker knows originator
    example: |
      struct Game: Codable { var level = 1 }
      struct Saves {
          func save(_ game: Game) throws -> Data { try JSONEncoder().encode(game) }
          func load(_ data: Data) throws -> Game { try JSONDecoder().decode(Game.self, from: data) }
      }
  - name: with a memento that does the restoring
    require:
      - originator saves its state as memento or memento is built from originator
      - memento puts originator back
      - memento is not an iterator
      - memento is not set up step by step
      - memento is not a kind of any originator
    example: |
      final class Editor { var text = ""; func draft() -> Draft { Draft(editor: self, text: text) } }
      struct Draft { let editor: Editor; let text: String; func restore() { editor.text = text } }
  - name: as a closure that puts the state back
    roles: {originator: {also: top-level}}
    require:
      - originator hands out a way back
    example: |
      final class Editor {
          var text = ""
          func mark() -> () -> Void { let saved = text; return { self.text = saved } }
      }
flaws:
  - name: a memento that captures nothing
    where: >-
      originator has its own M, M is not an initializer, M needs no arguments,
      M returns a new any memento, M performs S, S is a creation, S gives V, V is a new any memento,
      M does not read anything, originator keeps state
    say: "{originator}.{M} puts none of its state into the {memento}"
    at: S
    example: {old: "page: page, line: line", new: "page: 1, line: 1"}
  - name: a restore that changes nothing
    where: >-
      originator has its own M, M is a method, M has a body, M takes in P,
      P has the type any memento, P is not kept, originator keeps state
    say: "{originator}.{M} takes a {memento} but restores nothing from it"
    fix: set the properties from the memento
    at: M
    example: {old: "page = mark.page; line = mark.line", new: "print(mark.page)"}
  - name: state that is saved and not restored
    where: >-
      originator has its own K, K is not an initializer, K performs S, S is a creation, S gives V,
      V is a new any memento, S is not given self, S depends on N, originator lets N change,
      originator has its own M, M takes any memento, M fills anything, M does not fill N,
      M does not consult N
    say: "{originator} saves '{N}' but {M} does not restore it"
    at: M
    example: {old: "; line = mark.line", new: ""}
  - name: a caretaker that never restores
    where: >-
      T is not any originator, T has its own K, K removes an element, T knows any originator,
      originator has its own M, M is a method, M fills anything, M is not used,
      M is restore*()|Restore*() or M takes a declared type
    say: "{T}.{K} takes a memento out but never passes it to {originator}.{M}"
    at: K
    example: |
      struct Draft { let text: String }
      final class Editor {
          var text = ""
          func draft() -> Draft { Draft(text: text) }
          func restore(_ draft: Draft) { text = draft.text }
      }
      struct History { let editor: Editor; var drafts: [Draft]; mutating func undo() { drafts.removeLast() } }
  - name: state that is restored and not saved
    where: >-
      originator has its own M, M takes any memento, M fills N, originator has its own K,
      K is not M, K performs S, S is a creation, S gives V, V is a new any memento,
      S is not given self, S depends on anything, K does not read N, V has the type X,
      X has the property L, L is named N
    say: "{originator}.{M} restores '{N}', but {K} does not save it"
    at: S
    example: {old: "page: page, line: line", new: "page: page, line: 1"}
define:
  M captures N:
    - M performs S, S is not in a closure, S is a read, S is named N
    - M performs S, S is not in a closure, S is copying, S is sent to V, V is named N
  M resets N:
    - M performs S, S is in a closure, S is an assignment, S is named N, S takes in V, V is named N
    - >-
      M performs S, S is in a closure, S is update()|assign(), S is sent to V, V is named N,
      S takes in anything
  T hands out a way back:
    - T has the operation M, M has the result a closure, M captures N, M resets N
    - >-
      T has the operation M, M performs S, S is in a closure, S is an assignment, S gives V,
      V is self
    # A function that keeps a copy for the closure that it returns.
    - >-
      T has M, M is an initializer, M performs S, S sets the property N, S takes in V,
      T has the operation K, K is restore()|undo(), K reads N
  T records itself in X: >-
    T has the operation M, M returns a new anything, T does not get its own kind from M,
    M answers from anything, M has the result X
  T reads X back:
    - >-
      T has the operation M, M takes in P, P has the type X, P flows into S, S is an assignment,
      S gives V, V is self
    - >-
      T has the operation M, M takes in P, P has the type X, M unpacks P, P flows into S,
      S is on a property or S sets the property anything, S is a call or S is an assignment,
      S is not adding, S is not removing
  M passes self: M makes the call S, S is given self
  T gives its state out and takes it back:
    - T round-trips its state
    - >-
      T has the operation M, M needs no arguments, M answers from N, M makes the call S,
      S serialises, T has the operation K, K fills N
    - >-
      T has the operation M, M needs no arguments, M answers from N, T has the operation K,
      K fills N, K is restore*()|Restore*(), K does not have several parameters
    - >-
      T has the operation M, M needs no arguments, M passes self, M has the result X,
      X is String|Data, T has K, K is static or K is an initializer,
      K does not have several parameters, K takes X, K has the result T or K is an initializer,
      K passes its arguments to anything
    - >-
      T has the operation M, M needs no arguments, M answers from N, T has the operation K,
      K fills N, T is shown with C, C is not T, C is not a usage example, C runs S, S reaches M,
      C runs R, R is adding or R is an assignment, R takes in V, V is named L, M is named L,
      C runs Q, Q reaches K, Q takes in W, W is from a property
  T puts X back:
    - T holds X, T assigns to X or T feeds X
    - T builds X from what it keeps, X returns T, X is not a kind of a declared type
  T lets N change:
    - T alters N
    - T has K, K is settable, K is named N
  S serialises: S is stringify()|dump()|dumps()|serialize()|json_encode()|Marshal()|Serialize()
related: [command, prototype]
