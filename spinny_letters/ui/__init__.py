"""The window: draws the state, and turns keys and clicks into calls on the rules."""
