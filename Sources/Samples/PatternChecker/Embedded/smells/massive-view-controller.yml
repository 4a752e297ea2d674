sign: a view controller adopts more than 2 protocols, or is longer than 200 lines
remedy: move each job, such as a data source or a delegate, to a type of its own
find:
  - where: T is a view controller, T has more than 2 P as its jobs
    say: "{T} adopts more than 2 protocols: {P}"
  - where: T is a view controller, T is longer than 200 lines
    say: "{T} is more than 200 lines long"
define:
  T has P as its jobs: >-
    T is a kind of P, P is not a view controller, P is not standard, T does not inherit P
  T inherits P: T is a kind of B, B is a kind of P
