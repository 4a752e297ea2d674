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
      - link holds an optional handler or link guards its use of handler: the request stops somewhere
    distinguish:
      - link has an optional successor or link is one of several links: one guard in front of one object is a proxy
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
flaws:
  - name: a link that does not keep its successor
    where: T counts as handler, T holds one handler, T fails to keep P, P has the type handler
    say: "{T} is given its successor '{P}' but never stores it"
    at: P
    example: {old: next = desk, new: ""}
  # A last link may inherit a successor that it never gets.
  - name: a link that never passes a request on
    where: >-
      T holds one handler, T is not a protocol, T does not have a forwarding kind, T has a successor, T does not work with any handler,
      T has the main member M, M ends at E
    say: "{T} has a successor but never passes a request on to it"
    at: E
    example: {old: "senior?.answer(question)", new: nil}
  - name: a link that replaces the method that passes requests on
    where: >-
      T is a kind of B, B counts as handler, B has its own K, K works with handler, K is named N,
      T fulfils M, M is named N, M does not work with any handler, T is linked
    say: "{T} has a successor, but its {M} never passes a request on to it"
    fix: call the inherited method for a request that this link does not handle
    at: M
    example: |
      class Desk {
          var next: Desk?
          func answer(_ question: String) -> String? { next?.answer(question) }
      }
      final class Porter: Desk { override func answer(_ question: String) -> String? { nil } }
      let porter = Porter()
      porter.next = Desk()
define:
  T is one of several links: T is a kind of X, X has several wrappers or X has several kinds, X does not have only one wrapper
  X has only one wrapper: X has one wrapper
  T has a successor:
    - T has its own K, K is stored, K has the result X, T counts as X
    - T is linked
  T has a forwarding kind: T has the subtype U, U works with X, U counts as X
  # Other code hands it another handler.
  T is linked: >-
    T is shown with G, G is not T, G runs S, S is sent to V or S gives V, V has the type T, V is not self,
    S takes in W, W has the type X, X counts as B, T counts as B
  # With no plain handler to end it, a chain ends where the successor is missing.
  T has an optional successor:
    - T holds an optional X, T counts as X
    - T holds one X, T is a kind of X, X does not have a plain kind, T has M, M performs S, S is a return, S is after a test, S follows R, R is a return
  X has a plain kind: X has the subtype U, U does not hold X
related: [decorator, composite, command, middleware]
