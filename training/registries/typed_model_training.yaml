tools:
- name: training.startRun
  description: "Launches a training job on the given dataset with the specified hyperparameters and returns its run identifier."
  also: [[fitModel, "Trains a model"], [job_submit, "Begins a new experiment"]]
  arguments:
    dataset: &d {type: string, required: true, description: "Name or path of a registered dataset, e.g. 'reviews-v2'.", also: [data], values: [leaf-photos, "/data/churn.csv", receipts_2030, "team/sonar-v3", "Street Signs", clicks.parquet]}
    epochs: {type: integer, default: 10, description: "Number of passes over the data.", also: [num_epochs]}
    learningRate: {type: number, default: 0.001, description: "Optimizer step size as a float.", also: [lr]}
    batchSize: {type: integer, default: 32, description: "Examples per step.", also: [bs]}
  requests:
  - "Train on '[bird-calls](dataset)' for [40](epochs) epochs with a learning rate of [0.0003](learningRate)."
  - "Batch size [128](batchSize), [5](epochs) epochs, data at [/mnt/sets/faces](dataset). Please kick it off."
  - "Could you start a training run?"
  - "lr [0.01](learningRate) bs [16](batchSize) on [tickets_en](dataset)"
  - "The last 3 attempts diverged. Try again at [0.00005](learningRate)."
  - "I'd like a model fitted to the \"[wind-farm](dataset)\" dataset with the defaults."
  - "Do [twelve](epochs) passes over [ocr/lines](dataset) in batches of [64](batchSize)."
  near_misses: ["How do I choose a learning rate?", "Training took all weekend."]
- name: training.stopRun
  description: "Stops a running job given its identifier, optionally saving a final checkpoint."
  also: [[abortExperiment, "Cancels a run"], [job_halt, "Ends training early"]]
  arguments:
    runId: &r {type: string, required: true, description: "Identifier of the run, e.g. 'run-8f2c'.", also: [job_id], values: [run-41aa, "4471", brisk-otter-7, exp_0092, "c19e7b", J-3308]}
    saveCheckpoint: {type: boolean, default: true, description: "Write the weights before exiting.", also: [keep_weights]}
  requests:
  - "Please stop the run with ID [9052](runId)."
  - "'[calm-heron-2](runId)' is overfitting. End it but [save the weights](saveCheckpoint=true)."
  - "kill [exp_311](runId), [no checkpoint](saveCheckpoint=false)"
  - "Can you abort my training job?"
  - "Loss went NaN at step 800, so there's no point letting [run-7d0](runId) go on."
  - "I need the GPUs back from \"[J-1204](runId)\"."
  - "Halt it and [throw away the progress](saveCheckpoint=false)."
  near_misses: ["Don't stop run 9052.", "Why did my job get preempted?"]
- name: training.resumeRun
  description: "Continues a stopped job from one of its checkpoints for additional epochs."
  also: [[continueExperiment, "Resumes a run"], [job_restart, "Picks training up where it left off"]]
  arguments:
    runId: *r
    fromStep: {type: integer, description: "Step of the checkpoint. The latest by default.", also: [checkpoint]}
    extraEpochs: {type: integer, description: "How many more epochs to train.", also: [more_epochs]}
  requests:
  - "Resume '[run-b72](runId)' from step [15000](fromStep)."
  - "It was still improving. Give [6618](runId) another [8](extraEpochs) epochs."
  - "Could you pick my job back up?"
  - "For [3](extraEpochs) more epochs, carry on [tidy-lynx-5](runId) at checkpoint [2400](fromStep)."
  - "unpause [exp_77](runId)"
  - "The node rebooted at 2 am, please get \"[J-560](runId)\" going again."
  - "Go back to step [900](fromStep) and continue from there."
  near_misses: ["How big is a checkpoint?", "Update my resume."]
- name: tracking.getMetrics
  description: "Retrieves the logged values of one or more metrics given a run identifier."
  also: [[readScores, "Shows a run's metrics"], [experiment_curves, "Tells how training is going"]]
  arguments:
    runId: *r
    metrics: {type: array, items: {type: string}, description: "Metric names, e.g. ['loss', 'f1']. All by default.", also: [keys], values: [val_loss, accuracy, "learning rate", BLEU, "top-5 error", grad_norm]}
    lastN: {type: integer, description: "Return only the most recent N points.", also: [tail]}
  requests:
  - "What are the [precision](metrics) and [recall](metrics) of run [2281](runId)?"
  - "Show the last [50](lastN) values of '[train_loss](metrics)' for '[run-e03](runId)'."
  - "How is [quiet-moth-9](runId) doing? I started it 6 hours ago."
  - "Can I see my metrics?"
  - "[auc](metrics), [f1](metrics), [log loss](metrics) for [exp_18](runId)"
  - "I'd like the latest [ten](lastN) readings from \"[J-92](runId)\"."
  - "Has the [perplexity](metrics) come down yet?"
  near_misses: ["What is a good F1 score?", "Delete the logs of that run."]
- name: data.split
  description: "Partitions a dataset into training, validation and test subsets with the given fractions."
  also: [[trainTestSplit, "Splits data"], [holdout_make, "Sets rows aside for evaluation"]]
  arguments:
    dataset: *d
    testFraction: {type: number, default: 0.2, description: "Share for testing, between 0 and 1.", also: [test_size]}
    valFraction: {type: number, default: 0.1, description: "Share for validation, between 0 and 1.", also: [val_size]}
    seed: {type: integer, description: "Random seed for reproducibility.", also: [random_state]}
  requests:
  - "Split '[loans.csv](dataset)' with [0.15](testFraction) for test and [0.05](valFraction) for validation."
  - "I need it reproducible. Partition [xray-small](dataset) using seed [1234](seed)."
  - "val [0.2](valFraction) test [0.1](testFraction) seed [7](seed)"
  - "Could you make a train/test split?"
  - "Hold out [0.3](testFraction) of the 9000 rows in \"[survey_b](dataset)\" for testing."
  - "Please divide [/data/frames](dataset) the usual way."
  - "With random state [99](seed), carve a [0.25](valFraction) dev set from [chat-logs](dataset)."
  near_misses: ["What is data leakage?", "Merge these two datasets."]
- name: hub.searchModels
  description: "Searches the model hub for pretrained models that suit a described task."
  also: [[findPretrained, "Finds models"], [zoo_lookup, "Suggests existing networks for a job"]]
  arguments:
    query: {type: string, required: true, description: "What the model should do, in plain words.", also: [task], values: ["detecting cracks in concrete", "Finnish speech recognition", "sentence embeddings", "removing noise from old photos", "tagging names in legal text", "depth estimation"]}
    framework: {type: string, enum: [pytorch, tensorflow, jax, onnx], description: "Required framework.", also: [library]}
    maxSizeMb: {type: integer, description: "Largest acceptable download in megabytes.", also: [size_limit]}
  requests:
  - "Is there a pretrained model for [counting people in overhead camera footage](query)?"
  - "Search for '[handwritten digit recognition](query)' in [ONNX](framework=onnx), under [20](maxSizeMb) MB."
  - "It has to run on a phone. I need something below [100](maxSizeMb) megabytes for [translating menus from Thai](query)."
  - "Show me some models."
  - "[torch](framework=pytorch) [keyword spotting](query)"
  - "Could you look up \"[sentiment of product reviews in Polish](query)\" on the hub?"
  - "What's available for [JAX](framework=jax)?"
  near_misses: ["Who invented transformers?", "Make my model public."]
- name: serving.deployModel
  description: "Deploys a version of a registered model behind an inference endpoint."
  also: [[publishEndpoint, "Serves a model"], [rollout_create, "Puts a model live"]]
  arguments:
    model: &m {type: string, required: true, description: "Name of the model in the registry.", also: [model_name], values: [fraud-scorer, "acme/ranker", ChurnNet, tiny_ocr, "Demand Forecast", spam2]}
    version: &v {type: string, description: "Version such as '2.1.0'. Defaults to the newest.", also: [tag], values: ["1.0.3", v7, "2.4", "0.12.1-beta", "2031.02", v3.1.0]}
    environment: &env {type: string, enum: [dev, staging, production], description: "Target environment.", also: [stage]}
    replicas: {type: integer, default: 1, description: "Number of instances.", also: [instances]}
  requests:
  - "Deploy version [3.2.0](version) of '[price-model](model)' to [staging](environment)."
  - "QA signed off. Please put [intent_clf](model) [live](environment=production) on [4](replicas) instances."
  - "ship [recsys](model) [v12](version) x[2](replicas)"
  - "I'd like to serve a model."
  - "Could [dev](environment) get an endpoint for \"[lab/segmenter](model)\"?"
  - "With [six](replicas) replicas, bring up [EtaNet](model) at '[0.9.4](version)'."
  - "We expect 300 requests a second, so host [tagger-xl](model) for us."
  near_misses: ["How much does an endpoint cost per hour?", "Never deploy on Fridays."]
- name: serving.rollback
  description: "Reverts a deployed model to an earlier version in the given environment."
  also: [[revertEndpoint, "Rolls a model back"], [rollout_undo, "Restores the previous release"]]
  arguments:
    model: *m
    toVersion: *v
    environment: *env
  requests:
  - "Roll '[ranker](model)' back to [1.8.2](toVersion) in [prod](environment=production)."
  - "Version 5.0 is giving nonsense. Return [caption-gen](model) to [4.6](toVersion)."
  - "Please undo the last deployment."
  - "revert [staging](environment) [risk_v](model)"
  - "Could we go back to \"[v9](toVersion)\"?"
  - "[LeadScore](model) was better before, restore the old one."
  - "On [dev](environment), I want [0.3.1](toVersion) of [asr-small](model) back."
  near_misses: ["Who did the last rollback?", "Delete version 5.0 for good."]
- name: cluster.reserveGpus
  description: "Reserves accelerators on the shared cluster for a number of hours."
  also: [[bookCompute, "Books GPUs"], [quota_hold, "Sets hardware aside for a user"]]
  arguments:
    count: {type: integer, required: true, description: "Number of GPUs.", also: [gpus]}
    hours: {type: number, required: true, description: "Length of the reservation in hours.", also: [duration]}
    memoryGb: {type: integer, description: "Minimum memory of each card in GB.", also: [vram]}
    notify: {type: string, description: "E-mail address told when the cards are ready.", also: [email], values: [ml@example.com, a.berg@example.org, lab7@example.edu, Chen@example.net, oncall@example.com, phd_22@example.edu]}
  requests:
  - "Reserve [4](count) GPUs for [12](hours) hours, please."
  - "For [1.5](hours) hours I need [2](count) cards with [80](memoryGb) GB each. Tell [sol@example.edu](notify) when ready."
  - "Can I get some compute?"
  - "[48](memoryGb)gb x [8](count), [72](hours)h"
  - "My paper is due in 5 days, could you hold [sixteen](count) accelerators?"
  - "Book a slot of [6](hours) hours and notify '[vision@example.org](notify)'."
  - "I'd like [one](count) GPU with at least [24](memoryGb) gigs."
  near_misses: ["Who is using all the GPUs?", "Which graphics card should I buy?"]
- name: data.clusterRows
  description: "Groups the rows of a dataset with k-means on the selected feature columns."
  also: [[runKMeans, "Clusters data"], [segments_find, "Discovers groups of similar records"]]
  arguments:
    dataset: *d
    k: {type: integer, required: true, description: "Number of clusters, at least 2.", also: [n_clusters]}
    features: {type: array, items: {type: string}, description: "Column names to use. All numeric columns by default.", also: [columns], values: [age, total_spend, "visits per week", Latitude, tenure, pH]}
    standardize: {type: boolean, default: true, description: "Scale columns to unit variance first.", also: [scale]}
  requests:
  - "Cluster '[shoppers.csv](dataset)' into [5](k) groups by '[income](features)' and '[basket_size](features)'."
  - "Using [height](features), [weight](features) and [wingspan](features), find [three](k) segments. [Normalize first](standardize=true)."
  - "kmeans k=[8](k) [sensors_may](dataset)"
  - "Could you look for natural groups in my data?"
  - "There are 20000 rows in [fleet](dataset) and I want [12](k) clusters on the [raw values](standardize=false)."
  - "Please segment \"[members](dataset)\" on [last_login](features)."
  - "What do [4](k) clusters look like?"
  near_misses: ["Is k-means deterministic?", "Add a node to the cluster."]
talk: ["The curves look healthy.", "Reviewer two was harsh.", "It worked in my notebook.", "I'll check in the morning.", "Great, thank you.", "huh, odd"]
