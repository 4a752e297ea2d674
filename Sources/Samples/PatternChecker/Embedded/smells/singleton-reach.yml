sign: a type fetches another's shared instance in the middle of its work
remedy: pass the instance to the initializer, where the shared one can be the default
find:
  # A framework's `default` is how NotificationCenter and FileManager are meant to be used.
  - where: >-
      T does not start the app, T has its own M, T is not top-level code or M is a method,
      M fetches with S, S gives V, V has the type X, T does not count as X, T does not inject X,
      S is not default() or X is shown
    say: "{T} reaches for {X}.{S}, which hides that it depends on it"
define:
  T injects X: T runs S, S is a creation, S takes in V, V is shared, V has the type X
