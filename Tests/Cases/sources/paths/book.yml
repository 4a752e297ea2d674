sources: [/gone, nowhere] //~ include "the source '/gone' does not exist" //~ setting-ignored "'nowhere' has no effect"
