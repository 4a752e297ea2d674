based-on: javascript
declares: type
promotes: public protected private readonly
inherits: implements
standard: Record Partial Required Readonly Extract Exclude
