"""Running trials: the run writer, batching, jobs, child processes and the cluster."""
