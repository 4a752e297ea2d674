title: Flyweight
category: structural
intent: Save memory by sharing one object among all who need an equal one.
usual-names: "*Flyweight*"
roles:
  factory: {also: top-level, about: Keeps the flyweights and hands out the one that is asked for.}
  flyweight: {also: outside, about: The part that is shared.}
example: |
  final class Glyph { init(_ letter: Character) {} }
  final class TypeCase {
      private var glyphs: [Character: Glyph] = [:]
      func glyph(for letter: Character) -> Glyph {
          if let glyph = glyphs[letter] { return glyph }
          let glyph = Glyph(letter)
          glyphs[letter] = glyph
          return glyph
      }
  }
forms:
  - name: with a factory
    require:
      - factory shares flyweight: asking twice must give the same object
  - name: with a type that keeps its own instances
    require:
      - flyweight shares itself
    example: |
      final class Tile {
          private static var tiles: [String: Tile] = [:]
          static func named(_ name: String) -> Tile {
              if tiles[name] == nil { tiles[name] = Tile() }
              return tiles[name]!
          }
      }
  - name: with a property for each flyweight
    require:
      - factory chooses among its flyweight
    example: |
      final class Stone { init(_ colour: String) {} }
      struct Board {
          private let dark = Stone("black"), light = Stone("white")
          func stone(forMove move: Int) -> Stone { move % 2 == 0 ? dark : light }
      }
  - name: with a table of objects whose type is not shown
    require:
      - factory remembers what it makes
    distinguish:
      - factory is not a kind of a declared type
    example: |
      final class Icons {
          private var icons: [String: Any] = [:]
          func icon(_ name: String) -> Any? {
              if icons[name] == nil { icons[name] = load(name) }
              return icons[name]
          }
      }
flaws:
  - name: a factory that never stores what it makes
    where: >-
      T has its own M, M has a body, M looks into N, M performs S, S is a creation, S gives V,
      V is a new X, M returns a new X, T has K, K is named N, K gives W, W is many,
      T does not stock N
    say: "{M} makes a {X} but never stores it in '{N}', so none is ever shared"
    at: S
    example: {old: "glyphs[letter] = glyph", new: ""}
  - name: a factory that never looks for an existing flyweight
    where: >-
      T has K, K is stored, K gives W, W is many, W has the type X, X is shown, K is named N,
      T has its own M, M is a method, M takes in anything, M has the result X, M performs S,
      S is a creation, S gives V, V is a new X, S is not in a closure, S is not after a test,
      M does not look first in N
    say: "{M} makes a new {X} each time, and never looks for one in '{N}'"
    at: S
    example: {old: "if let glyph = glyphs[letter] { return glyph }", new: ""}
  - name: a client that goes around the factory
    where: >-
      T has its own M, M performs S, S is a creation, S gives V, V is a new flyweight,
      M does not look into anything, factory has its own K, K is a method, K is not M,
      K creates flyweight, K is not used, T is not flyweight,
      T is not factory or T is top-level code
    say: "this makes a {flyweight} of its own, and nothing calls {K}, which would share one"
    at: S
    example: {old: "final class TypeCase", new: "let first = Glyph(\"a\")\nfinal class TypeCase"}
define:
  T shares X:
    - >-
      T caches X, T has K, K is stored, K gives V, V is many, V has the type X, K is named N,
      T stocks N, T creates Y, Y counts as X
    - >-
      T has M, M is a method or M is an initializer, M looks into N, M hands on an element,
      M does not remove an element, T stocks N, M changes N, M creates X, X is a declared type,
      M does not take X
  S puts something in: >-
    S takes in V, V is not many or V is a new anything or S is not in an initial value
  T stocks N: >-
    T runs S, S changes the property N, S is not on an element or S is adding, S puts something in
  M hands on an element:
    - M returns the value V, V is an element, V is from a property
    - M performs S, S is a creation, S takes in V, V is an element, V is from a property
  T chooses among its X: >-
    T has M, M is a method, M takes in anything, M has the result X, X is shown,
    M returns the value V, V is from a property, V comes from N, M returns the value W,
    W is from a property, W does not come from N, T creates Y, Y counts as X
  T remembers what it makes:
    - >-
      T has M, M carries @cache|@lru_cache|@functools.cache|@functools.lru_cache,
      M takes in anything
    - >-
      T has M, M takes in P, M looks into N, M performs S, S changes the property N,
      S is after a test or S is setdefault()|computeIfAbsent()|getOrPut(), S takes in V,
      V is not from a parameter, V is not many, V is not a literal, P flows into S,
      M returns the value anything or M is an initializer
  # Before it makes one; or with a method that stores one only if there is none yet.
  M looks first in N:
    - M performs S, S is a creation, S follows R, R looks up N
    - >-
      M leads to S, S is sent to V, V comes from N,
      S is setdefault()|*IfAbsent()|*mplace()|insert()|entry()|*OrAdd()|*OrStore()|fetch()
  S looks up N:
    - S is not an assignment, S gives V, V is an element, V comes from N
    - S is a call, S is not adding, S depends on N
related: [factory-method, singleton, composite]
