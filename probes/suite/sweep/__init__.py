"""Systems x noises x SNRs x seeds, beside a clean reference for every sample."""
