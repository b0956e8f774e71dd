# MMEngine reads this to resolve `visual_grounding::` bases. No trained model is published.
Import: []
