sign: >-
  the app delegate keeps data for others,
  has more than 2 members or protocols that are not about the app's life cycle,
  or is fetched by other code
remedy: give the data and the work a type of their own, and hand that to those who need it
find:
  - where: T is an app delegate, T keeps the data anything
    say: the app delegate keeps data for the rest of the app
  - where: >-
      T is an app delegate, T does not keep the data anything, T has more than 2 X as its extras
    say: "the app delegate does more than start the app: {X}"
  - where: >-
      T is not an app delegate, T runs S, S is a mention, S gives V, V has the type X,
      X is AppDelegate or X is an app delegate, T runs R, R is delegate(), R is sent to W,
      W is shared
    say: "{T} fetches the app delegate to get at what it keeps"
define:
  T has X as its extras:
    - T has its own X, X is not an initializer, X is not window()|application*()
    - T is a kind of X, X is *Delegate, X is not *ApplicationDelegate
  V is data:
    - V is many
    - V has the type X, X is standard or X is a struct
  T keeps the data M: T has M as its extras, M is stored, M is not private, M gives V, V is data
  T is an app delegate: T is a kind of UIApplicationDelegate|NSApplicationDelegate
