position: first //~ setting-ignored
