cover: a.md //~ setting-ignored severity=warning
