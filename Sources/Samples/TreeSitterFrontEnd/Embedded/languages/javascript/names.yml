dynamic: true
declares: let var const function class
imports: import
self: this
prefixes: new await
rebinds: function
inherits: extends
catch-alls: Proxy assign defineProperty defineProperties setPrototypeOf
standard: >
  String Array Object Number Boolean Error Promise Symbol Proxy Event Image React Request Response
  console window document process module exports require fetch alert
  length filter reduce slice splice split shift concat includes forEach values
members:
  any: >
    constructor prototype __proto__ name toString toLocaleString valueOf hasOwnProperty
    isPrototypeOf propertyIsEnumerable call apply bind should
