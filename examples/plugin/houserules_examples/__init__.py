"""Four house rules. Each module stands alone, so `--plugin` can load it too."""
