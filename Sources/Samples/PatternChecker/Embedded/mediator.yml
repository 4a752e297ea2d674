title: Mediator
category: behavioural
intent: Let objects work together through one go-between, so that none of them knows the others.
usual-names: "*Mediator*|*mediator"
roles:
  mediator: Hears from each colleague and tells the others.
  colleague: {count: 1+, about: Talks only to the mediator.}
example: |
  final class Tower {
      private var planes: [Plane] = []
      func admit(_ plane: Plane) { planes.append(plane) }
      func clear(_ runway: Int) { for plane in planes { plane.hold() } }
  }
  final class Plane {
      weak var tower: Tower?
      func land() { tower?.clear(2) }
      func hold() {}
  }
require:
  - mediator is not any colleague
  - mediator is not an enum
distinguish:
  - mediator does not wrap its own kind
forbid:
  - colleague holds colleague: colleagues reach each other only through the mediator
forms:
  - name: with a list of colleagues
    require:
      - mediator holds many of anything or mediator holds several any colleague
      - mediator works with any colleague
      - >-
        colleague holds any mediator or colleague answers to any mediator
        or colleague hands itself to any mediator
      - colleague calls any mediator
    distinguish:
      - mediator does not belong with colleague: >-
          a whole that calls parts of its own family is a composite
  - name: with colleagues of several types
    roles: {colleague: {count: 2+}}
    require:
      - mediator holds colleague or mediator holds a superclass of colleague
      - mediator works with some colleague or mediator holds a superclass of some colleague
      - some colleague calls any mediator
      - colleague knows any mediator or colleague holds any mediator or mediator calls colleague
    example: |
      final class Form {
          let box = Checkbox(), button = Button()
          func changed() { button.enable() }
      }
      final class Checkbox { weak var form: Form?; func tick() { form?.changed() } }
      final class Button { func enable() {} }
  - name: as an exchange for messages
    require:
      - mediator holds many colleague
      - mediator notifies each colleague
      - colleague does not hold any mediator
    distinguish:
      - mediator passes its arguments to colleague: it carries messages that are not its own
      - mediator does not offer all of colleague
    example: |
      protocol Member { func hear(_ text: String) }
      struct Room {
          var members: [Member]
          func say(_ text: String) { members.forEach { $0.hear(text) } }
      }
  - name: with a mediator that only hears
    require:
      - colleague calls any mediator
      - mediator is not an abstraction
    distinguish:
      - colleague hands itself to its mediator or mediator answers its colleagues
      - mediator does not hold any colleague
    example: |
      struct Room { func show(_ user: User, _ text: String) { print(user.name, text) } }
      struct User {
          let name: String
          let room: Room
          func say(_ text: String) { room.show(self, text) }
      }
flaws:
  - name: a mediator that does not keep its colleagues
    where: >-
      mediator holds many any colleague, mediator fails to keep P, P has the type any colleague,
      P belongs to M, M does not have several parameters
    say: "{mediator} is given the colleague '{P}' but never stores it"
    at: P
    example: {old: planes.append(plane), new: print(plane)}
  - name: a mediator that tells no colleague
    where: >-
      mediator holds any colleague, mediator does not work with any colleague,
      mediator does not call any colleague, mediator does not answer its colleagues,
      mediator has the main member M, M ends at E
    say: "{mediator} holds its colleagues but never calls one"
    at: E
    example: {old: "plane.hold()", new: "print(plane)"}
  - name: a colleague that never tells the mediator
    where: >-
      colleague holds any mediator, colleague does not work with any mediator,
      colleague is not an abstraction, colleague has the public operation M, M is not used,
      M has a body, M does not fill anything, M belongs to colleague
    say: "{colleague} holds its mediator but never tells it anything"
    at: M
    example: |
      final class Form {
          let box = Checkbox(), button = Button()
          func changed() { button.enable() }
      }
      final class Checkbox { weak var form: Form?; func tick() { form?.changed() } }
      final class Button { weak var form: Form?; func press() { print("Pressed") }; func enable() {} }
  - name: a colleague that calls another directly
    where: >-
      T holds any mediator, T is not any mediator, T is not a usage example, T has its own M,
      M performs S, S is a call, S is sent to V, V is a new X or V is borrowed as X,
      X is not any mediator, X is shown, X is held by mediator
    say: "{T} calls {X} directly, and not through {mediator}"
    at: S
    example:
      old: "func hold() {}"
      new: |-
        func hold() {}
        }
        final class Jet {
            var tower: Tower?
            func land() { tower?.clear(1); Plane().hold() }
define:
  T belongs with X: T counts as P, P is a class, P has the subtype X
  T holds a superclass of X: >-
    T holds Y, Y is not standard, T drives Y, Y has the subtype X,
    Y is not a declared type or T holds several Y
  # It is handed the mediator with each request, and tells it something other than who it is.
  T answers to X: >-
    T makes the call S, S is on a parameter, S is not given self, S is given its owner's data,
    S touches X
  T hands itself to its X: >-
    T makes the call S, S is on a property, S is given self, S is given a parameter, S touches X
  # It may also only decide for them, as a control tower does.
  T answers its colleagues: >-
    T has the public operation M, M is used, M is typed, M changes a property, T is shown with C,
    C holds T, C calls T, T does not hold C
  X is held by T: X is shown with T, T holds X
  # It is got from a property of another type, as in `mediator.gate`.
  V is borrowed as X: >-
    V has the type X, V is from a property, V is not many, V is named N, V does not come from N
related: [observer, facade, coordinator]
