edit-url: https://example.org/{file} //~ setting-ignored severity=warning
