# For trying VeerSetu in a local cluster: one node of each store, no passwords, and no mail delivered.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: veersetu
resources: [../../base, stores.yaml, network-policies.yaml]
images:
  - { name: veersetu, newTag: trial }
  - { name: veersetu-certificate, newTag: trial }
configMapGenerator:
  - name: veersetu
    behavior: merge
    literals:
      - PUBLIC_URL=http://localhost:3000
      - MONGO_URL=mongodb://mongo:27017/?directConnection=true
      - REDIS_URL=redis://redis:6379
      - KAFKA_BROKERS=kafka:9092
      - SMTP_URL=smtp://mailpit:1025
patches:
  - path: every-store.patch.yaml
    target: { kind: StatefulSet }
  - target: { kind: HorizontalPodAutoscaler }
    patch: '[{ "op": "replace", "path": "/spec/minReplicas", "value": 1 }]'
