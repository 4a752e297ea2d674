title: Template Method
category: behavioural
intent: Fix the outline of an algorithm in one place, and let other types supply its hooks.
usual-names: "*Template*|*template"
roles:
  template: Has the method that calls the steps in order.
  variant: {count: 1+, about: Supplies some of the steps.}
  hooks: The protocol that names the steps.
example: |
  class Loaf {
      func bake() { mix(); shape(); glaze() }
      func mix() {}
      func shape() {}
      func glaze() {}
  }
  final class Baguette: Loaf { override func shape() { print("Long") } }
  final class Bagel: Loaf { override func glaze() { print("Egg") } }
forms:
  - name: with subclasses or a protocol extension
    require:
      - variant is a kind of template
      - variant fills in the steps of template: >-
          one method of the template calls others, and a variant replaces some
  - name: with a single hook
    roles: {variant: {count: 2+}}
    require:
      - variant is a kind of template
      - variant supplies the hook of template
    example: |
      class Bell { func ring() { print(note()) }; func note() -> String { "" } }
      final class High: Bell { override func note() -> String { "ding" } }
      final class Low: Bell { override func note() -> String { "dong" } }
  - name: with the steps in a protocol of their own
    roles: {template: {also: function}}
    require:
      - hooks is a protocol
      - template runs the steps of hooks
      - variant is a kind of hooks
    distinguish:
      - template does not forward calls to hooks
      - template does not change its hooks
      - >-
        hooks has several kinds or template is a kind of hooks or variant holds template
        or variant is a kind of template
        or template is a named function
      - hooks is not a factory
    example: |
      protocol Recipe { func mix(); func shape() }
      struct Baker { let recipe: Recipe; func bake() { recipe.mix(); recipe.shape() } }
      struct Baguette: Recipe { func mix() {}; func shape() {} }
      struct Bagel: Recipe { func mix() {}; func shape() {} }
  - name: as a function that takes its steps
    roles: {template: {also: top-level}}
    require:
      - template runs steps that it is passed
    example: |
      func bake(mix: () -> Void, shape: () -> Void) { mix(); shape(); print("Baked") }
flaws:
  - name: a step that the template never calls
    where: >-
      template has its own K, K is a method, K is not used, K does not have the step anything,
      K is named N, K is not toString()|ToString()|__str__()|__repr__()|to_s(),
      template has the subtype U, U defines N, template has its own M, M is a method, M is not K,
      M has a body, M is not private, M acts, U does not replace M
    say: "{template} never calls the step {K}, so the version in {U} has no effect"
    fix: call it in the template method
    at: M
    example: {old: "; glaze() }", new: " }"}
  - name: a variant that replaces the outline
    where: >-
      T is a kind of template, template has its own K, K is an outline, K is not used by its type,
      K is named N, T has its own M, M is named N, M has a body, M does not call super,
      K does not pass on anything
    say: "{T} replaces the template method {K} itself, instead of its steps"
    at: M
    example: {old: "override func glaze()", new: "override func bake()"}
  - name: a variant that does not inherit the template
    where: >-
      T is a class, T is not a kind of anything, T is not template, template is a class,
      template has its own M, M is an outline, M is named N, T does not declare N, M has the step K,
      K is abstract, K is named L, T has its own J, J is named L, J has a body,
      T does not hold template
    say: "{T} has the step {J} but is not a subclass of {template}, so it lacks {M}"
    at: T
    example:
      language: python
      code: |
        class Loaf:
            def bake(self): self.mix(); self.shape()
            def mix(self): raise NotImplementedError
            def shape(self): raise NotImplementedError
        class Baguette(Loaf):
            def shape(self): print("Long")
        class Bagel:
            def shape(self): print("Round")
define:
  # A lone step that gives an object is a factory method.
  T supplies the hook of X: >-
    T counts as X, X is not T, X has its own M, M is a method, M is named L, T does not define L,
    M does not have a step that gives an object, M has the step K, K is a method, K is named N,
    T defines N
  T runs the steps of X:
    - T holds one X, T runs several steps of X
    - >-
      T is a named function, T has M, M performs S, S is a call, S is on a parameter, S touches X,
      S is named N, M performs R, R is a call, R is on a parameter, R touches X, R is not named N
  S calls the argument N: >-
    S is a call, S is not in a closure, S is sent to V, V has the type a closure,
    V is from a parameter, V comes from N
  # One of them whatever happens, which tells them from a pair of callbacks for success and failure.
  T runs steps that it is passed: >-
    T has M, M performs S, S is not after a test, S calls the argument N, M performs R,
    R calls the argument K, K is not N
  T replaces M: T is a kind of X, X has its own M, M is named N, T defines N
  K is used by its type: K belongs to T, T has M, M relies on K
  T forwards calls to X: T has M, M is not implied, M passes on S, S is a call, S touches X
related: [factory-method, strategy]
