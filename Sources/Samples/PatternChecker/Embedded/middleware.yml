title: Middleware
category: behavioural
intent: Put steps such as logging or authentication around a handler, each of which calls the next.
roles:
  middleware: {count: 1+, also: function, about: Does its own work and then calls the next handler.}
example: |
  typealias Handler = (String) -> String
  func logged(_ next: @escaping Handler) -> Handler {
      { path in print(path); return next(path) }
  }
  func guarded(_ inner: @escaping Handler) -> Handler {
      { path in path == "/admin" ? "denied" : inner(path) }
  }
forms:
  - name: as a function that wraps a handler
    require:
      - middleware wraps a function in another
  - name: with the next handler as an argument
    require:
      - middleware calls the next handler that it is passed
    example: |
      protocol Step { func handle(_ path: String, next: (String) -> String) -> String }
      struct Logging: Step {
          func handle(_ path: String, next: (String) -> String) -> String { print(path); return next(path) }
      }
  - name: with objects that hold the next handler
    require:
      - middleware passes requests to the handler that it holds
    example: |
      protocol Handler { func handle(_ path: String) -> String }
      struct Logging: Handler {
          let next: Handler
          func handle(_ path: String) -> String { print(path); return next.handle(path) }
      }
  - name: with a pipeline that runs a list
    require:
      - middleware calls each step with the next
    example: |
      struct App {
          var steps: [(String, () -> Void) -> Void] = []
          func run(_ path: String, from place: Int) {
              let next: () -> Void = { run(path, from: place + 1) }
              steps[place](path, next)
          }
      }
flaws:
  - name: a middleware that never calls the next handler
    where: T has its own M, M has a body, M is handed the next handler P, P is not put to use
    say: "{M} is given the next handler '{P}' but never calls it"
    fix: call it for each request that this middleware does not answer itself
    at: M
    example: {old: "inner(path)", new: '"welcome"'}
  - name: a middleware that never calls the handler that it holds
    where: >-
      T holds one X, T is a kind of X, T is not an abstraction, T does not work with X,
      T has the main member M, M ends at E
    say: "{T} holds the next handler but never calls it"
    at: E
    example: |
      protocol Handler { func handle(_ path: String) -> String }
      struct Logging: Handler { let next: Handler; func handle(_ path: String) -> String { next.handle(path) } }
      struct Auth: Handler { let next: Handler; func handle(_ path: String) -> String { "denied" } }
  - name: a pipeline that does not keep its middleware
    where: >-
      T holds many X, X is a closure or X is any middleware, T fails to keep P, P has the type X
    say: "{T} is given '{P}' but never stores it"
    at: P
    example: |
      protocol Step { func handle(_ path: String, next: (String) -> String) -> String }
      struct Pass: Step { func handle(_ path: String, next: (String) -> String) -> String { next(path) } }
      struct App { var steps: [Step] = []; func use(_ step: Step) {} }
define:
  T calls the next handler that it is passed: >-
    T has its own M, M takes in P, P comes from N, M takes in Q, Q is not P, M performs S,
    S is a call, S is sent to V, V comes from N, V has the type a closure or P is a next step
  P is a next step: >-
    P comes from N, N is *next|*Next|*chain|*handler or P has the type *Chain|*Handler|*Delegate
  T passes requests to the handler that it holds:
    - T wraps its own kind, T implements M, M takes in anything, M passes on S, S is on a property
    - >-
      T is made with X, X is a closure or X is *Handler|*Delegate, T has its own M,
      M makes the call S, S is on a property, S is given a parameter, S touches X
  # As the sound ones are: it gives a handler of the type that it takes, or has a parameter for the
  # next one.
  M is handed the next handler P:
    - >-
      M takes in P, P is not many, P has the type X, X is a closure or X is *Handler|*HandlerFunc,
      M has the result X
    - M takes in P, P is a next step, M has several parameters, M is not an initializer
  T calls each step with the next: >-
    T makes the call S, S is on an element, S takes in V, V has the type a closure
related: [chain-of-responsibility, decorator]
