# For stores that someone else runs. Copy this folder, and put in your own names.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: veersetu
resources: [../../base, network-policy.yaml]
images:
  - { name: veersetu, newName: your-registry/veersetu, newTag: 0.1.0 }
  - { name: veersetu-certificate, newName: your-registry/veersetu-certificate, newTag: 0.1.0 }
configMapGenerator:
  - name: veersetu
    behavior: merge
    literals:
      - PUBLIC_URL=https://blood.example.org
      - MAIL_FROM=VeerSetu <alerts@blood.example.org>
      - KAFKA_BROKERS=kafka.example.org:9093
      - KAFKA_TLS=true
      - KAFKA_SASL=scram-sha-512
patches:
  - target: { kind: Ingress }
    patch: |
      - { op: replace, path: /spec/ingressClassName, value: traefik }
      - { op: replace, path: /spec/rules/0/host, value: blood.example.org }
      - { op: replace, path: /spec/tls/0/hosts/0, value: blood.example.org }
