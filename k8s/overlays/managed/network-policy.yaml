# MongoDB, Redis and Kafka. Put in your provider's ports, and add its addresses as `to`.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: stores }
spec:
  podSelector: { matchExpressions: [{ key: tier, operator: In, values: [gateway, service] }] }
  policyTypes: [Egress]
  egress:
    - ports: [{ port: 27017 }, { port: 6379 }, { port: 6380 }, { port: 9093 }]
