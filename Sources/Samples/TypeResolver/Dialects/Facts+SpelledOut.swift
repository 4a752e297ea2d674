import BookModel

extension Facts {
    /// These facts with what is implicit in their language made explicit, such as inferred types
    /// and conformances. That needs all the samples of a program together.
    var spelledOutDeclarations: [Declaration] {
        guard !dialect.isSpelledOut else { return declarations }
        var draft = DraftFacts(self)
        draft.restoreShadowedTypes()
        draft.declareElementsOfCollections()
        draft.declareAssignedFields()
        draft.spellOutDispatch()
        draft.unfoldEmbeddedFields()
        draft.declareUnions()
        draft.adoptProtocolsImplicitly()
        draft.inferTypesThroughFallbacks()
        draft.spellOutBodies()
        draft.learnFromUses()
        draft.learnHowStructsAreMade()
        draft.guardSoleInstances()
        draft.nameStandardProtocols()
        return draft.declarations
    }
}
