title: Facade
category: structural
intent: Give a set of types one simple interface.
usual-names: "*Facade*|*facade"
roles:
  facade: {also: function, about: Offers a few operations and carries them out with the subsystem.}
  subsystem: {count: 2+, also: outside, about: Does a part of the work.}
example: |
  struct Boiler { func heat() {} }
  struct Grinder { func grind() {} }
  struct CoffeeMachine {
      private let boiler = Boiler()
      private let grinder = Grinder()
      func brew() { boiler.heat(); grinder.grind() }
  }
require:
  - facade serves clients
  - facade is not a view or facade is not a declared type
  - facade is not any subsystem
  - subsystem does not have a case
forbid:
  - subsystem knows any facade: a subsystem that calls back makes it a mediator
forms:
  - name: over several types
    roles: {facade: {also: []}}
    require:
      - facade works on subsystem
    distinguish:
      - facade does not hold many subsystem
      - facade does not have a sibling: one of several kinds is not the one way in
      - facade does not return subsystem or facade holds subsystem
  - name: over types that it creates and connects
    require:
      - facade creates subsystem
      - subsystem has a method
      - subsystem is a declared type
      - facade does not return any subsystem: clients never meet the parts
      - facade operates some subsystem
      - some subsystem knows some subsystem or facade is a named function
      - subsystem is not a kind of a declared type or facade is not a named function
    example: |
      final class Barge { func moor() {} }
      final class Tug { func tow(_ barge: Barge) { barge.moor() } }
      struct Port { func berth() { Tug().tow(Barge()) } }
  - name: over one framework
    roles: {subsystem: {count: 1+}, facade: {also: []}}
    require:
      - subsystem is not a declared type
      - facade uses several members of subsystem
      - subsystem is not a view
    distinguish:
      - facade is not a kind of a declared type
    example: |
      struct Notes {
          private let files = FileManager.default
          func has(_ name: String) -> Bool { files.fileExists(atPath: name) }
          func drop(_ name: String) throws { try files.removeItem(atPath: name) }
      }
  - name: over one intricate type or family
    roles: {subsystem: {count: 1+}, facade: {also: []}}
    require:
      - facade holds any subsystem
      - facade calls into subsystem
    distinguish:
      - facade creates subsystem
      - facade hides subsystem
      - facade is not given any subsystem
      - facade does not return any subsystem
      - facade is not a kind of a declared type
    example: |
      final class Press { func ink() {}; func roll() {} }
      struct Printer { private let press = Press(); func run() { press.ink(); press.roll() } }
  - name: as an extension of a type that clients have anyway
    roles: {subsystem: {count: 1+}, facade: {also: []}}
    require:
      - facade is only extended
      - facade is not a kind of a declared type
      - subsystem is a declared type
      - facade operates subsystem
    example: |
      final class Translator { func translate(_ text: String) -> String { text } }
      extension UILabel { func show(_ words: String) { text = Translator().translate(words) } }
flaws:
  - name: a facade that does not call a part of its subsystem
    where: >-
      facade has its own K, K is stored, K is private, K has the result X,
      X is a class or X is a struct, X has a method, K is named N, facade does not consult N,
      facade does not work from N, facade has the main member M, M ends at E
    say: "{facade} holds {X} but never calls it"
    at: E
    example: {old: "; grinder.grind()", new: ""}
  - name: a client that goes around the facade
    where: >-
      G is a usage example, G is not facade, facade is not a named function,
      facade is not used at all,  G has its own M, M performs S, S is a call,
      S touches subsystem, S is not after another call, S reaches K, facade makes the call R,
      R reaches K
    say: "this calls the subsystem directly, and nothing uses the facade {facade}"
    at: S
    example: {old: "struct Boiler", new: "Boiler().heat(); Grinder().grind()\nstruct Boiler"}
define:
  T works on X:
    - T operates X, X has a method or T holds X
    - T holds X, T runs S, S touches X, S is an assignment or X is a class
  T hides X:
    - T holds X privately, X is a class, T runs several steps of X
    - T holds many Y, T calls Y, Y has the subtype X
  T works from N: T runs S, S is a call, S does not print, S is not adding, S depends on N
  T calls into X:
    - T works with Y, Y is X or Y has the subtype X
    - >-
      T holds many Y, T runs S, S is a call, S is in a loop or S is in a closure, S touches Y,
      Y has the subtype X
  T is used at all: T has M, M is a method, M is not private, M is used
  S is after another call: S follows R, R is a call, R reaches anything
related: [adapter, mediator, singleton]
