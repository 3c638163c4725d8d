"""Why a request failed, found by running it again with one thing changed."""
