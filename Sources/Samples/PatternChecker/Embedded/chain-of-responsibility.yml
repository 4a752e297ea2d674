title: Chain of Responsibility
category: behavioural
intent: Pass a request along a line of objects until one of them deals with it.
usual-names: "*Chain*|*Handler*"
roles:
  handler: What every link can do.
  link: {count: 1+, about: Deals with a request or passes it on.}
  chain: Keeps the links in order.
example: |
  protocol Desk { func answer(_ question: String) -> String? }
  final class Reception: Desk {
      private var next: Desk?
      func pass(to desk: Desk) { next = desk }
      func answer(_ question: String) -> String? {
          question == "Where?" ? "Upstairs" : next?.answer(question)
      }
  }
  struct Porter: Desk {
      var senior: Desk?
      func answer(_ question: String) -> String? {
          question == "When?" ? "At noon" : senior?.answer(question)
      }
  }
forms:
  - name: with each link holding the next
    require:
      - link is a kind of handler
      - link holds one handler
      - link calls handler
      - link holds an optional handler or link guards its use of handler: >-
          the request stops somewhere
    distinguish:
      - link has an optional successor or link is one of several links: >-
          one guard in front of one object is a proxy
      - link does not hold many handler
      - link does not hold several handler
  - name: with one type for every link
    require:
      - handler holds an optional one of its own kind
      - handler relays to its own kind
      - handler does not hold several of its own kind
    example: |
      final class Tray {
          var below: Tray?
          func take(_ coin: Int) -> Bool { coin == 1 || below?.take(coin) == true }
      }
  - name: with a list of links
    require:
      - chain holds many handler
      - chain tries each handler in turn
      - link is a kind of handler
    example: |
      protocol Sieve { func catches(_ size: Int) -> Bool }
      struct Coarse: Sieve { func catches(_ size: Int) -> Bool { size > 9 } }
      struct Stack {
          let sieves: [Sieve]
          func sort(_ size: Int) -> Bool {
              for sieve in sieves { if sieve.catches(size) { return true } }
              return false
          }
      }
  - name: with functions
    roles: {link: {also: function}}
    require:
      - link passes some requests to the next function
    example: |
      func orElse(_ next: @escaping (Int) -> String) -> (Int) -> String {
          { if $0 < 10 { return "small" }; return next($0) }
      }
flaws:
  - name: a link that does not keep its successor
    where: T counts as handler, T holds one handler, T fails to keep P, P has the type handler
    say: "{T} is given its successor '{P}' but never stores it"
    at: P
    example: {old: next = desk, new: ""}
  # A last link may inherit a successor that it never gets.
  - name: a link that never passes a request on
    where: >-
      T holds one handler, T is not a protocol, T does not have a forwarding kind,
      T has a successor, T does not work with any handler, T has the main member M, M ends at E
    say: "{T} has a successor but never passes a request on to it"
    at: E
    example: {old: "senior?.answer(question)", new: nil}
  - name: a link that replaces the method that passes requests on
    where: >-
      T is a kind of B, B counts as handler, B has its own K, K works with handler, K is named N,
      T fulfils M, M is named N, M does not work with any handler, M does not call super,
      T is followed by a peer
    say: "{T} has a successor, but its {M} never passes a request on to it"
    fix: call the inherited method for a request that this link does not handle
    at: M
    example: |
      class Desk {
          var next: Desk?
          func answer(_ question: String) -> String? { next?.answer(question) }
      }
      final class Porter: Desk { override func answer(_ question: String) -> String? { nil } }
      final class Manager: Desk {}
  - name: a chain that is never linked
    where: >-
      T counts as handler, T has its own M, M is a method, M fills N, M takes handler,
      M is not used, T has K, K is named N, K has the result handler, K is not set by a client,
      T does not take its successor when it is made, T is shown with G, G is a usage example,
      G makes the call S, S is sent to V, V has the type X, X counts as handler
    say: "nothing calls {T}.{M}, so this request never gets past the first link"
    at: S
    example:
      old: "struct Porter: Desk {"
      new: |-
        _ = Reception().answer("How?")
        struct Porter: Desk {
define:
  T is one of several links: >-
    T is a kind of X, X has several wrappers or X has several kinds,
    X does not have only one wrapper
  X has only one wrapper: X has one wrapper
  T has a successor:
    - T has its own K, K is stored, K has the result X, T counts as X, T is not the last link
    - T is linked
  T has a forwarding kind: T has the subtype U, U works with X, U counts as X
  # Other code hands it another handler.
  T is linked: >-
    T is shown with G, G is not T, G runs S, S is aimed at V, V has the type T,
    V is not self, S takes in W, W has the type X, X counts as B, T counts as B
  # With no plain handler to end it, a chain ends where the successor is missing.
  T has an optional successor:
    - T holds an optional X, T counts as X
    - >-
      T holds one X, T is a kind of X, X does not have a plain kind, T has M, M performs S,
      S is a return, S is after a test, S follows R, R is a return
  X has a plain kind: X has the subtype U, U does not hold X
  K is set by a client: >-
    K is named N, K belongs to T, T is shown with G, G does not count as T, G runs S,
    S is an assignment,
    S is named N
  T takes its successor when it is made: T has M, M is an initializer, M takes X, T counts as X
  # Its interface makes it accept a successor, and the code shows no link after it.
  T is the last link: >-
    T implements M, M has the result X or M takes X, T counts as X, M is stored or M fills anything,
    T is not followed by a peer
  T is followed by a peer: T is a kind of X, X has the subtype U, U comes after T
  T passes some requests to the next function: >-
    T has its own M, M takes in P, P comes from N, N is *next*|*Next*|*successor*|*fallback*,
    M performs S, S is a call, S is after a test, S is sent to V, V comes from N,
    S is not named anything
  S is aimed at V:
    - S is sent to V
    - S is a creation, S gives V
related: [decorator, composite, command, middleware]
