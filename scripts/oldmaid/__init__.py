"""A site generator that teaches Old Maid from one rules engine. The modules are private."""
