# A simulation in 100 parts. It needs an image of your own with Korak installed, and a volume that all pods can write to.
# An indexed job counts from 0, so the command adds 1. Afterwards, run `korak race merge /parts/part-*.json`.
apiVersion: batch/v1
kind: Job
metadata:
  name: korak
spec:
  completionMode: Indexed
  completions: 100
  parallelism: 20
  template:
    spec:
      restartPolicy: OnFailure
      containers:
        - name: korak
          image: YOUR_IMAGE
          command: ["sh", "-c"]
          args:
            - >-
              K=`expr $JOB_COMPLETION_INDEX + 1`;
              korak race simulate --games 10000000000 --seed 42 --threads 2
              --shard $K/100 --json > /parts/part-$K.json
          resources:
            requests: { cpu: "2" }
          volumeMounts:
            - { name: parts, mountPath: /parts }
      volumes:
        - name: parts
          persistentVolumeClaim: { claimName: korak-parts }
