import BookModel

extension Facts {
    /// With what their language leaves unsaid, and what only all the samples of a program together
    /// can tell.
    var spelledOutDeclarations: [Declaration] {
        guard !dialect.isSpelledOut else { return declarations }
        var draft = DraftFacts(self)
        draft.restoreShadowedTypes()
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
