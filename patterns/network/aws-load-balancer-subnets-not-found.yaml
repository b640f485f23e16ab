id: aws-load-balancer-subnets-not-found
kind: cause
severity: error
confidence: likely
title: 'AWS cannot create the load balancer: no suitable subnets were found'
cause: >-
  Unless an annotation or IngressClassParams names them, the controller discovers subnets by their tags: kubernetes.io/role/elb
  for an internet-facing load balancer, and kubernetes.io/role/internal-elb for an internal one. An ALB needs two availability
  zones with free addresses. The Ingress or Service gets no address.
when:
  regex:
    - 'unable to (?:resolve|discover) at least one subnet'
    - 'subnets count less than minimal required count'
    - 'could not find any suitable subnets for creating the ELB'
explains: [load-balancer-not-provisioned, reconcile-failed]
remediations:
  - summary: >-
      If the Ingress or Service has a subnets annotation, or its IngressClassParams name subnets, the role tags are not read.
      List subnets of two zones there.
    risk: safe
  - summary: >-
      For an internet-facing load balancer, tag public subnets in two zones. If the message counts subnets that are full or
      tagged for other clusters, choose others.
    command: aws ec2 create-tags --resources <public-subnet-a> <public-subnet-b> --tags Key=kubernetes.io/role/elb,Value=1
    risk: safe
    url: https://github.com/kubernetes-sigs/aws-load-balancer-controller/blob/main/docs/deploy/subnet_discovery.md
  - summary: For an internal one, which is this controller's default, tag private subnets in two zones.
    command: >-
      aws ec2 create-tags --resources <private-subnet-a> <private-subnet-b> --tags Key=kubernetes.io/role/internal-elb,Value=1
    risk: safe
  - summary: >-
      If tagged subnets are still not found, see that the controller's --aws-vpc-id is the cluster's VPC. A dualstack load
      balancer also needs subnets with an IPv6 range.
    risk: safe
verify: load-balancer-has-an-address
examples:
  match:
    - 'Warning  FailedBuildModel  1m  ingress  Failed build model due to couldn''t auto-discover subnets: unable to resolve at least one subnet'
    - 'Failed build model due to couldn''t auto-discover subnets: subnets count less than minimal required count: 1 < 2'
    - 'Error syncing load balancer: failed to ensure load balancer: could not find any suitable subnets for creating the ELB'
  no_match:
    - 'Normal  SuccessfullyReconciled  1m  ingress  Successfully reconciled'
