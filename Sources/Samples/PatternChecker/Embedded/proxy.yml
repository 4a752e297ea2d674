title: Proxy
category: structural
intent: Stand in for another object, to control when and whether it is reached.
usual-names: "*Proxy*|*proxy"
roles:
  subject: The interface that clients see.
  proxy: Decides when the real subject is made or called.
  real-subject: Does the work.
example: |
  protocol Atlas { func page(_ number: Int) -> String? }
  struct FullAtlas: Atlas { func page(_ number: Int) -> String? { "map" } }
  final class LazyAtlas: Atlas {
      private var atlas: FullAtlas?
      func page(_ number: Int) -> String? {
          if atlas == nil { atlas = FullAtlas() }
          return atlas?.page(number)
      }
  }
forms:
  - name: with a common interface
    require:
      - proxy is a kind of subject
      - real-subject is a kind of subject
      - real-subject is not a kind of proxy
      - proxy holds real-subject or proxy creates real-subject
      - proxy passes requests on to real-subject or proxy passes requests on to subject
    distinguish:
      - real-subject does not wrap its own kind
      - proxy does not hold several of its family
      - real-subject does not create proxy: objects that create each other are states
      - proxy does not hold many subject
  - name: as a guard around any subject
    require:
      - proxy is a kind of subject
      - proxy holds one subject
      - proxy uses subject
    distinguish:
      - proxy guards its use of subject or proxy creates subject or subject has one wrapper
      - proxy holds subject for good or subject has one wrapper or proxy creates subject
      - proxy does not hold several subject
    example: |
      protocol Safe { func open() -> String? }
      struct Doorman: Safe {
          let safe: Safe, isKnown: Bool
          func open() -> String? { isKnown ? safe.open() : nil }
      }
  - name: as a subclass
    require:
      - proxy is a kind of real-subject
      - real-subject is a class
      - proxy guards a call of its superclass
    distinguish:
      - real-subject does not wrap its own kind
      - real-subject does not have several kinds
      - real-subject does not copy itself
    example: |
      class Safe { func open() {} }
      final class Guarded: Safe {
          var isKnown = false
          override func open() { if isKnown { super.open() } }
      }
  - name: without a common interface
    require:
      - proxy holds one real-subject or proxy stands in for real-subject
      - real-subject is not an enum
      - real-subject has a method
      - proxy serves clients
      - proxy calls real-subject
      - proxy relays to real-subject or proxy creates real-subject
    distinguish:
      - real-subject is not an abstraction
      - proxy holds nothing but real-subject or proxy stands in for real-subject
      - proxy is not a kind of a declared type
      - proxy is not a view
    example: |
      struct Safe { func open() {} }
      struct Doorman { let safe: Safe, isKnown: Bool; func open() { if isKnown { safe.open() } } }
  - name: by intercepting every call
    languages: [python, ruby, php, javascript, typescript, java, kotlin]
    roles: {proxy: {also: top-level}}
    require:
      - proxy intercepts calls
    example:
      language: python
      code: |
        class Guard:
            def __init__(self, target): self._target = target
            def __getattr__(self, name):
                if name == "delete": raise PermissionError(name)
                return getattr(self._target, name)
flaws:
  - name: a proxy that does not keep its real subject
    where: >-
      proxy fails to keep P, P has the type X, X is shown, P belongs to M, M is an initializer,
      proxy counts as Y, X counts as Y
    say: "{proxy} is given '{P}' but never stores it"
    at: P
    example: |
      protocol Safe { func open() }
      final class Doorman: Safe {
          private var safe: Safe?
          init(_ real: Safe) {}
          func open() { safe?.open() }
      }
  - name: a proxy that never gets its real subject
    where: >-
      proxy is a class, proxy has its own K, K is stored, K is private,
      K has the result real-subject, K is not initialized, K gives V, V is optional,
      K does not carry anything, K is named N, proxy does not change N, proxy has the main member M,
      M ends at E
    say: "{proxy} never creates or receives the {real-subject} in '{K}'"
    at: E
    example: {old: "atlas = FullAtlas()", new: ""}
  - name: a proxy that never reaches its real subject
    where: >-
      proxy holds one X, X is shown, X has a method, proxy counts as Y, X counts as Y,
      proxy does not work with anything shown, proxy has the main member M, M ends at E
    say: "{proxy} stands in for {X} but never calls it"
    at: E
    example: {old: "atlas?.page(number)", new: nil}
  - name: a proxy that lacks its subject's interface
    where: >-
      real-subject is a kind of X, X is a written protocol, proxy does not count as X,
      proxy offers all of real-subject
    say: "{proxy} does not adopt {X}, so it cannot stand in for {real-subject}"
    at: proxy
    example: {old: "LazyAtlas: Atlas", new: LazyAtlas}
  - name: a cache that is never filled
    where: >-
      proxy has its own K, K is stored, K gives W, W is many, K is named N,
      proxy is not given the value of N, proxy does not alter N, proxy has its own M, M passes on S,
      S is a call, M returns the value V, V is an element, V comes from N
    say: "{proxy}.{M} looks in '{N}', but nothing is ever stored there"
    at: S
    example: |
      protocol Atlas { func page(_ number: Int) -> String }
      struct FullAtlas: Atlas { func page(_ number: Int) -> String { "map" } }
      final class QuickAtlas: Atlas {
          private let atlas = FullAtlas()
          private var pages: [Int: String] = [:]
          func page(_ number: Int) -> String { pages[number] ?? atlas.page(number) }
      }
define:
  T passes requests on to X: T implements M, M is named N, T runs S, S is named N, S touches X
  T holds the relative X: T holds one X, X counts as P, T counts as P, X is not P
  T holds several of its family: T holds the relative more than 1 X
  T guards a call of its superclass: >-
    T implements M, M passes on S, S is after a test, S is sent to V, V is super
  T intercepts calls:
    - >-
      T has its own M, M is __getattr__()|method_missing()|__call(), M consults N, T has K,
      K is named N, T changes N
    - T is a kind of InvocationHandler, T declares invoke()
    - T runs S, S gives V, V is a new X, X is Proxy, X is not shown
  T works with anything shown: T works with X, X is shown
  T stands in for X: >-
    T has the public operation M, M passes on S, S touches X, M creates X, S is after a test
related: [decorator, adapter]
