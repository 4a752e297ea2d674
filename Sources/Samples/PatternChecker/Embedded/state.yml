title: State
category: behavioural
intent: Let an object change how it behaves by swapping the object that stands for its state.
usual-names: "*State|State*|ConcreteState*"
roles:
  context: Hands its work to its current state.
  state: What every state can do.
  concrete-state: {count: 2+, about: The behaviour in one state.}
example: |
  protocol Lock { func turn() -> Lock }
  struct Open: Lock { func turn() -> Lock { Shut() } }
  struct Shut: Lock { func turn() -> Lock { Open() } }
  struct Gate {
      private var lock: Lock = Shut()
      mutating func turnKey() { lock = lock.turn() }
  }
forms:
  - name: with a type for each state
    require:
      - context holds one state
      - context is not an enum
      - context uses state
      - concrete-state is a kind of state
      - context lets its state change
    distinguish:
      - context is not a kind of state or context changes its state
      - state is not a factory
      - concrete-state does not chain to its own kind
      - context moves from one state to another: without transitions it is a strategy
  - name: with states that give the next one
    require:
      - concrete-state is a kind of state
      - some concrete-state leads on to some concrete-state
      - state is not held in vain: whatever keeps the current state must ask it
    example: |
      protocol Lock { func turn() -> Lock }
      struct Open: Lock { func turn() -> Lock { Shut() } }
      struct Shut: Lock { func turn() -> Lock { Open() } }
  - name: with one type for every state
    roles: {concrete-state: {count: 1+}}
    require:
      - state takes context
      - context holds one state
      - context holds many state
      - context calls state
      - concrete-state is a kind of state
    example: |
      protocol Phase { func enter(_ lamp: Lamp) }
      struct Colour: Phase { let name: String; func enter(_ lamp: Lamp) { print(name) } }
      final class Lamp {
          var phases: [Phase] = []
          var phase: Phase?
          func step() { phase = phases.popLast(); phase?.enter(self) }
      }
  - name: with an enum
    require:
      - state is an enum
      - context holds one state
      - context changes its state or context announces its changes to anything
      - context switches on state or state switches on itself
    example: |
      enum Lock { case open, shut }
      struct Gate {
          var lock = Lock.shut
          mutating func turnKey() { switch lock { case .open: lock = .shut; case .shut: lock = .open } }
      }
  - name: with an enum that knows its transitions
    require:
      - state is an enum
      - state switches on itself
      - state turns into another of its kind
    example: |
      enum Lock {
          case open, shut
          mutating func turn() { switch self { case .open: self = .shut; case .shut: self = .open } }
      }
  - name: with a function for each state
    languages: [go, python, javascript, typescript]
    require:
      - context replaces its function with what that returns
    example:
      language: go
      code: |
        type lock func() lock
        func open() lock { return shut }
        func shut() lock { return open }
        type Gate struct{ lock lock }
        func (g *Gate) TurnKey() { g.lock = g.lock() }
  - name: with GameplayKit
    languages: [swift]
    require:
      - concrete-state is a kind of GKState
      - concrete-state has a method
    example: |
      final class Open: GKState { override func didEnter(from state: GKState?) {} }
      final class Shut: GKState { override func didEnter(from state: GKState?) {} }
flaws:
  - name: a transition that changes a copy of the context
    where: >-
      context has its own M, M is copying, M does not return self, context has the part K,
      K has the result state, M performs S, S is lost or S hands its copy to state
    say: "{context}.{M} has a value receiver, so the change of state is lost"
    fix: give the method a pointer receiver
    at: M
    example:
      language: go
      code: |
        type Lock interface{ Turn() Lock }
        type Open struct{}
        type Shut struct{}
        func (Open) Turn() Lock { return Shut{} }
        func (Shut) Turn() Lock { return Open{} }
        type Gate struct{ lock Lock }
        func (g Gate) TurnKey() { g.lock = g.lock.Turn() }
  - name: a context that stores one concrete state
    where: >-
      T is not any state, T is not a usage example, T has the part K, K has the result X,
      X is a kind of state, X is not an abstraction, state is not stored anywhere
    say: "'{K}' has the concrete type {X}. In State, the context stores the protocol, here {state}"
    at: K
    example: {old: "lock: Lock = Shut()", new: "lock = Shut()"}
  - name: a context that does not keep its next state
    where: context holds one state, context fails to keep P, P has the type state
    say: "{context} is given the state '{P}' but never stores it"
    at: P
    example:
      old: "    mutating func turnKey() { lock = lock.turn() }"
      new: "    func enter(_ next: Lock) {}\n    func turnKey() { enter(lock.turn()) }"
  - name: a context that never asks its state
    where: >-
      T is not any state, T is not top-level code, T holds one state, state is an abstraction,
      T does not work with any state, state is held in vain, T has the main member M, M ends at E
    say: "{T} keeps a {state} but never hands any work to it"
    at: E
    example: {old: "lock = lock.turn()", new: "print(lock)"}
  - name: a next state that is dropped
    where: >-
      context has its own M, M performs S, S is a call, S is on a property, S touches state,
      S gives V, V has the type state, S does not have its answer used
    say: "{context}.{M} gets the next state from {S} but does not keep it"
    at: S
    example: {old: "lock = lock.turn()", new: "_ = lock.turn()"}
  - name: a state that is never entered
    where: >-
      concrete-state is never made, state has a first value
    say: "nothing ever changes to the state {concrete-state}"
    fix: add the transition that leads to it
    at: concrete-state
    example: {old: "{ Open() }", new: "{ self }"}
  - name: a transition that nothing asks for
    where: >-
      state has its own K, K is a method, K has the result state, K is not static, K is not used,
      context holds one state, context has its own M, M is not an initializer,
      M does not fill anything, M performs S, S is an assignment, S gives V, V has the type state
    say: >-
      {context} sets its state itself, and never asks the current state for the next one with {K}
    at: S
    example: |
      protocol Lock { func turn() -> Lock; var isOpen: Bool { get } }
      struct Open: Lock { let isOpen = true; func turn() -> Lock { Shut() } }
      struct Shut: Lock { let isOpen = false; func turn() -> Lock { Open() } }
      struct Gate {
          private var lock: Lock = Shut()
          var isOpen: Bool { lock.isOpen }
          mutating func turnKey() { lock = Shut() }
      }
  - name: a first state that is never left
    where: >-
      concrete-state does not lead anywhere, concrete-state is the first state of context,
      context does not change its state, state has the subtype U, U leads anywhere,
      concrete-state fulfils M, M is a method
    say: "{context} starts in the state {concrete-state}, which never changes to another"
    at: M
    example: |
      protocol Lock { func turn(_ gate: Gate) }
      struct Open: Lock { func turn(_ gate: Gate) { gate.lock = Shut() } }
      struct Shut: Lock { func turn(_ gate: Gate) { print("Click") } }
      struct Stuck: Lock { func turn(_ gate: Gate) { gate.lock = Open(); gate.lock = Stuck() } }
      final class Gate { var lock: Lock = Shut(); func turnKey() { lock.turn(self) } }
  - name: a context that tests the type of its state
    where: >-
      context holds one state, context has its own M, M performs S, S is a mention, S gives V,
      V has the type concrete-state, state has its own K, K is a method, K is not used,
      M does not work with state
    say: "{context}.{M} tests which state it has, and nothing calls {state}.{K}"
    fix: let the current state do that work
    at: S
    example: |
      protocol Lock { func turn() -> Lock; func name() -> String }
      struct Open: Lock { func turn() -> Lock { Shut() }; func name() -> String { "open" } }
      struct Shut: Lock { func turn() -> Lock { Open() }; func name() -> String { "shut" } }
      struct Gate {
          private var lock: Lock = Shut()
          mutating func turnKey() { lock = lock.turn() }
          func sign() -> String { lock is Shut ? "shut" : "open" }
      }
define:
  T moves from one X to another:
    - T changes its X
    - T holds one X, X has the subtype U, U creates V, V is not U, V is a kind of X
    - T holds one X, X has the subtype U, U knows Y, T counts as Y, U drives Y
    - T holds one X, T is given X, T has the operation M, M creates U, U is a kind of X
  T chains to its own kind: T holds one X, T counts as X, T forwards to X
  T leads on to X: >-
    T implements M, T gets its own kind from M, M returns a new X, X does not wrap its own kind
  X is held in vain: >-
    X is shown with T, T is not top-level code, T holds one X, T does not count as X, X is not asked
  X is asked: >-
    X is shown with T, T does not count as X, T works with X or T calls X or T calls what X declares
  T lets its X change: T is given X or T moves from one X to another
  T calls what X declares: >-
    T makes the call S, S does not reach anything, S is named N, T is shown with X, X defines N
  S hands its copy to X: >-
    S is given self, S touches X, S reaches K, K takes in P, P is of Y, K assigns to Y or K drives Y
  # It changes something, makes another object, or tells its context to.
  T leads anywhere: >-
    T has M, M is not an initializer, M leads to S,
    S is an assignment or S is a creation or S is a call or S is a return, S does not print,
    S is not a return or S gives a state
  S gives a state: S gives V, V is not self, V is not a literal, V has the type X, X is shown
  T is the first state of X: >-
    T is shown with X, X has M, M is stored or M is an initializer, M creates T,
    X does not make a peer of T
  X makes a peer of T: X creates U, U is a kind of B, B has the subtype T, T is not U
  X is stored anywhere: X is shown with T, T holds X
  # It answers a request with the same request to X.
  T forwards to X: T implements M, M is named N, M leads to S, S is named N, S touches X
  # Without one, the state that nothing makes may be the first, which a missing client would make.
  X has a first value: >-
    X is shown with T, T does not count as X, T knows U, U is a kind of X, U is not an abstraction
  T replaces its function with what that returns: >-
    T has K, K is stored, K has the result a closure, K is named N, T has M,
    M is not an initializer, M performs R, R is a call, R is named N, M performs S,
    S sets the property N, S follows R, S depends on N
related: [strategy, flyweight]
