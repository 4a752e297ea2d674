sign: a view controller adds several subviews, or adds a framework's view and lays it out
remedy: build the layout in a view subclass, and let the controller install that in loadView()
find:
  - where: T is a view controller, T builds a layout
    say: "{T} builds its own layout"
  - where: >-
      T is top-level code, T builds a layout, T runs S, S adds a subview, S is sent to V,
      V comes from view()
    say: this controller builds its own layout
define:
  # A child controller's view has no type that syntax can see, and adding it is a controller's job.
  S installs X: S adds a subview, S takes in V, V is not a literal, V has the type X
  T lays out: T calls constraint() or T assigns to frame()
  T builds a layout:
    - T runs S, S installs anything, T runs R, R is not S, R installs anything
    - T runs S, S installs X, X is not shown, T lays out
