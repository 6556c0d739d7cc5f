# What AWS once took and now refuses. `since` is the day on which that began, and `as_of` a day by
# which it had. Versions under extended support can still be created, so they are not here.

AWS::AmazonMQ::Broker:
  example:
    {BrokerName: orders, EngineType: ACTIVEMQ, EngineVersion: '5.18', HostInstanceType: mq.m5.large, DeploymentMode: SINGLE_INSTANCE,
     AutoMinorVersionUpgrade: true, PubliclyAccessible: false, Users: [{Username: admin, Password: !ImportValue password}]}
  rows:
    - name: retired-activemq
      define:
        ended: "{'5.15': '2024-09-16', '5.16': '2024-11-15', '5.17': '2025-06-16'}[capture(EngineVersion, '^([0-9]+[.][0-9]+)')]"
      when: upper(EngineType) == 'ACTIVEMQ'
      require: not has(ended)
      since: ended
      message: Amazon MQ creates no brokers on ActiveMQ {EngineVersion}
      documented: https://docs.aws.amazon.com/amazon-mq/latest/developer-guide/activemq-version-support.html (dates as endoflife.date lists them)
      fails: {EngineVersion: 5.17.6}
      passes: {EngineVersion: '5.18'}
    - name: retired-rabbitmq
      when: upper(EngineType) == 'RABBITMQ'
      require: version(EngineVersion) >= version('3.13')
      as_of: 2025-03-17
      message: Amazon MQ creates no brokers on RabbitMQ {EngineVersion}; use 3.13 or later
      documented: https://docs.aws.amazon.com/amazon-mq/latest/developer-guide/rabbitmq-version-support.html (dates as endoflife.date lists them)
      fails: {EngineType: RABBITMQ, EngineVersion: 3.12.13}
      passes: {EngineVersion: '3.13'}
    - name: rabbit-on-micro
      when: HostInstanceType == 'mq.t3.micro'
      require: upper(EngineType) != 'RABBITMQ'
      as_of: 2026-08-10
      on: HostInstanceType
      message: Amazon MQ creates no RabbitMQ brokers on mq.t3.micro; use mq.m7g.medium or larger
      reported: https://github.com/go-to-k/cdk-real-drift/blob/c00ed982b351/tests/integration/mq-rabbit-hunt/app.ts
      fails: {EngineType: RABBITMQ, EngineVersion: '3.13', HostInstanceType: mq.t3.micro}
      passes: {HostInstanceType: mq.m7g.medium}

AWS::Batch::ComputeEnvironment:
  example:
    Type: MANAGED
    ComputeResources: {Type: EC2, MinvCpus: 0, MaxvCpus: 4, InstanceTypes: [optimal], InstanceRole: batch, Subnets: [subnet-12345678], SecurityGroupIds: [sg-12345678]}
  rows:
    - name: retired-image-type
      at: ComputeResources.Ec2Configuration[*]
      define:
        ended: "{'EKS_AL2': '2025-11-26', 'EKS_AL2_NVIDIA': '2025-11-26', 'ECS_AL2': '2026-06-30', 'ECS_AL2_NVIDIA': '2026-06-30'}[ImageType]"
      when: not has(ImageIdOverride)
      require: not has(ended)
      since: ended
      message: Batch takes no Amazon Linux 2 images, so {ImageType} must give way to an AL2023 type
      reported: cdk-preflight pf-batch-ce-ec2-config-image-type-eol
      fails: {ComputeResources: {Ec2Configuration: [{ImageType: ECS_AL2}]}}
      passes: {ComputeResources: {Ec2Configuration: [{ImageType: ECS_AL2023}]}}

AWS::EKS::Cluster:
  example: {RoleArn: !ImportValue role, ResourcesVpcConfig: {SubnetIds: [subnet-12345678, subnet-87654321]}}
  rows:
    - name: retired-kubernetes
      define:
        ended: >-
          {'1.23': '2024-10-11', '1.24': '2025-01-31', '1.25': '2025-05-01', '1.26': '2025-06-11', '1.27': '2025-07-24',
          '1.28': '2025-11-26', '1.29': '2026-03-23', '1.30': '2026-07-23', '1.31': '2026-11-26', '1.32': '2027-03-23'}[Version]
      require: not has(ended)
      since: ended
      message: EKS creates no clusters on Kubernetes {Version} once its extended support is over
      documented: &eks https://docs.aws.amazon.com/eks/latest/userguide/kubernetes-versions.html (dates as endoflife.date lists them)
      fails: {Version: '1.30'}
      passes: {Version: '1.34'}
    - name: long-retired-kubernetes
      require: not matches(Version, r'^1\.(1[0-9]|2[0-2])$')
      as_of: 2024-09-01
      message: EKS creates no clusters on Kubernetes {Version}
      documented: *eks
      fails: {Version: '1.21'}
      passes: {Version: '1.34'}

AWS::ElastiCache::ReplicationGroup:
  example: {ReplicationGroupDescription: sessions, Engine: redis, CacheNodeType: cache.t4g.micro, NumCacheClusters: 2}
  rows:
    - name: retired-redis
      when: lower(default(Engine, 'redis')) == 'redis'
      require: version(EngineVersion) >= version('4')
      as_of: 2026-12-17
      message: ElastiCache no longer offers Redis {EngineVersion}
      documented: cfn-lint E3695, whose list of the versions on offer starts at 4.0.10
      fails: {EngineVersion: 3.2.10}
      passes: {EngineVersion: '7.1'}
    - name: old-family-with-default-version
      also: ['AWS::ElastiCache::CacheCluster']
      when: has(CacheParameterGroupName) and not has(EngineVersion) and lower(Engine) == 'redis'
      require: not matches(CacheParameterGroupName, r'^default\.redis[2-6]')
      as_of: 2022-11-09
      message: "{CacheParameterGroupName} is not for Redis 7, the default version; give an EngineVersion"
      reported: https://github.com/hashicorp/terraform-provider-aws/issues/27709
      fails: {CacheParameterGroupName: default.redis6.x}
      passes: {EngineVersion: '6.2'}
    - name: old-group-with-default-version
      also: ['AWS::ElastiCache::CacheCluster']
      follow: {group: {from: CacheParameterGroupName, to: AWS::ElastiCache::ParameterGroup}}
      when: not has(EngineVersion) and lower(Engine) == 'redis'
      require: not matches(group.CacheParameterGroupFamily, r'^redis[2-6]')
      as_of: 2022-11-09
      message: "{group} is of the family {group.CacheParameterGroupFamily}, which is not for Redis 7, the default version; give an EngineVersion"
      reported: https://github.com/hashicorp/terraform-provider-aws/issues/27709
      fails: {CacheParameterGroupName: !Ref Tuning, $Tuning: {Type: 'AWS::ElastiCache::ParameterGroup', Properties: {Description: app, CacheParameterGroupFamily: redis6.x}}}
      passes: {EngineVersion: '6.2'}

AWS::Glue::Job:
  example: {Role: etl, Command: {Name: glueetl, ScriptLocation: 's3://code/job.py'}}
  rows:
    - name: retired-glue
      when: Command.Name != 'pythonshell'  # A shell job does not go by its GlueVersion.
      require: GlueVersion not in ['0.9', '1.0', '2.0']
      since: 2026-04-01
      message: Glue creates no jobs on version {GlueVersion}; use 3.0 or later
      reported: cdk-preflight pf-glue-job-glue-version-eol
      fails: {GlueVersion: '2.0'}
      passes: {GlueVersion: '4.0'}

AWS::Glue::MLTransform:
  example:
    Role: etl
    InputRecordTables: {GlueTables: [{DatabaseName: shop, TableName: people}]}
    TransformParameters: {TransformType: FIND_MATCHES, FindMatchesParameters: {PrimaryKeyColumnName: id}}
  rows:
    - name: retired-glue
      require: GlueVersion not in ['0.9', '1.0']
      as_of: 2026-12-17
      message: Glue creates no transforms on version {GlueVersion}; use 2.0 or later
      reported: cdk-preflight pf-glue-ml-transform-glue-version-eol
      fails: {GlueVersion: '1.0'}
      passes: {GlueVersion: '2.0'}

AWS::KinesisAnalyticsV2::Application:
  example:
    RuntimeEnvironment: FLINK-1_20
    ServiceExecutionRole: !ImportValue role
    ApplicationConfiguration:
      ApplicationCodeConfiguration: {CodeContentType: ZIPFILE, CodeContent: {S3ContentLocation: {BucketARN: 'arn:aws:s3:::code', FileKey: a.jar}}}
  rows:
    - name: retired-runtime
      require: RuntimeEnvironment not in ['FLINK-1_6', 'FLINK-1_8', 'FLINK-1_11', 'FLINK-1_13', 'SQL-1_0', 'ZEPPELIN-FLINK-1_0', 'ZEPPELIN-FLINK-2_0']
      as_of: 2026-09-06
      message: no application can be created on {RuntimeEnvironment}
      reported: cdk-preflight pf-kinesisanalytics-runtime-deprecated and pf-kinesisanalytics-sql-runtime-unsupported
      fails: {RuntimeEnvironment: FLINK-1_13}
      passes: {RuntimeEnvironment: FLINK-1_20}

AWS::MSK::Cluster:
  example:
    {ClusterName: events, KafkaVersion: 3.9.x, NumberOfBrokerNodes: 2,
     BrokerNodeGroupInfo: {InstanceType: kafka.m5.large, ClientSubnets: [subnet-12345678, subnet-87654321]}}
  rows:
    - name: retired-kafka
      require: version(KafkaVersion) >= version('3.6') and KafkaVersion not in ['3.6.0.1', '3.8.link']
      as_of: 2026-09-14
      message: MSK creates no clusters on Kafka {KafkaVersion}
      reported: cdk-preflight pf-msk-kafka-version-deprecated
      fails: {KafkaVersion: 3.5.1}
      passes: {KafkaVersion: 3.9.x}

AWS::Neptune::DBCluster:
  rows:
    - name: retired-neptune
      require: not matches(EngineVersion, r'^1\.(0\.|1\.0\.)')
      as_of: 2025-03-15
      message: Neptune creates no clusters on version {EngineVersion}
      documented: https://docs.aws.amazon.com/neptune/latest/userguide/engine-releases.html (dates as endoflife.date lists them)
      fails: {EngineVersion: 1.1.0.0}
      passes: {EngineVersion: 1.4.6.1}
    - name: old-family-with-default-version
      follow: {group: {from: DBClusterParameterGroupName, to: AWS::Neptune::DBClusterParameterGroup}}
      when: set_count(EngineVersion, SnapshotIdentifier, SourceDBClusterIdentifier, GlobalClusterIdentifier) == 0
      require: group.Family not in ['neptune1', 'neptune1.2']
      as_of: 2024-03-12
      message: "{group} is of the family {group.Family}, which the default version has left behind; give an EngineVersion"
      reported: https://github.com/aws/aws-connected-device-framework/issues/195
      fails: {DBClusterParameterGroupName: !Ref Tuning, $Tuning: {Type: 'AWS::Neptune::DBClusterParameterGroup', Properties: {Description: app, Family: neptune1.2, Parameters: {neptune_enable_audit_log: '1'}}}}
      passes: {EngineVersion: 1.2.1.0}

AWS::RDS::DBCluster:
  example: {Engine: aurora-postgresql, MasterUsername: app, ManageMasterUserPassword: true}
  define:
    is_new: not has(SnapshotIdentifier) and not has(SourceDBClusterIdentifier)
  rows:
    - name: retired-aurora-serverless-1
      require: EngineMode != 'serverless'
      as_of: 2026-12-17
      message: Aurora Serverless v1 cannot be created; use ServerlessV2ScalingConfiguration with the provisioned mode
      reported: cdk-preflight pf-rds-engine-mode-serverless-retired
      fails: {EngineMode: serverless}
      passes: {EngineMode: provisioned}
    - name: retired-version
      define:
        retired: >-
          {'aurora-mysql': ['5.7.mysql_aurora.2.02.3', '5.7.mysql_aurora.2.03.2', '5.7.mysql_aurora.2.03.3',
          '5.7.mysql_aurora.2.03.4', '5.7.mysql_aurora.2.04.0', '5.7.mysql_aurora.2.04.1',
          '5.7.mysql_aurora.2.04.2', '5.7.mysql_aurora.2.04.3', '5.7.mysql_aurora.2.04.4',
          '5.7.mysql_aurora.2.04.5', '5.7.mysql_aurora.2.04.6', '5.7.mysql_aurora.2.04.7',
          '5.7.mysql_aurora.2.04.8', '5.7.mysql_aurora.2.04.9', '5.7.mysql_aurora.2.05.0',
          '5.7.mysql_aurora.2.05.1', '5.7.mysql_aurora.2.06.0', '5.7.mysql_aurora.2.07.0',
          '5.7.mysql_aurora.2.07.1', '5.7.mysql_aurora.2.07.2', '5.7.mysql_aurora.2.07.3',
          '5.7.mysql_aurora.2.07.4', '5.7.mysql_aurora.2.07.5', '5.7.mysql_aurora.2.07.6',
          '5.7.mysql_aurora.2.07.7', '5.7.mysql_aurora.2.07.8', '5.7.mysql_aurora.2.07.9',
          '5.7.mysql_aurora.2.07.10', '5.7.mysql_aurora.2.08.0', '5.7.mysql_aurora.2.08.1',
          '5.7.mysql_aurora.2.08.2', '5.7.mysql_aurora.2.08.3', '5.7.mysql_aurora.2.08.4',
          '5.7.mysql_aurora.2.09.0', '5.7.mysql_aurora.2.09.1', '5.7.mysql_aurora.2.09.2',
          '5.7.mysql_aurora.2.09.3', '5.7.mysql_aurora.2.10.0', '5.7.mysql_aurora.2.10.1',
          '5.7.mysql_aurora.2.10.2', '5.7.mysql_aurora.2.10.3', '5.7.mysql_aurora.2.11.0',
          '8.0.mysql_aurora.3.01.0', '8.0.mysql_aurora.3.01.1', '8.0.mysql_aurora.3.02.0',
          '8.0.mysql_aurora.3.02.1', '8.0.mysql_aurora.3.02.2', '8.0.mysql_aurora.3.02.3',
          '8.0.mysql_aurora.3.03.0', '8.0.mysql_aurora.3.03.1', '8.0.mysql_aurora.3.03.2',
          '8.0.mysql_aurora.3.03.3', '8.0.mysql_aurora.3.05.0', '8.0.mysql_aurora.3.05.1',
          '8.0.mysql_aurora.3.05.2', '8.0.mysql_aurora.3.06.0', '8.0.mysql_aurora.3.06.1',
          '8.0.mysql_aurora.3.07.0', '8.0.mysql_aurora.3.07.1'], 'aurora-postgresql': ['11.12', '11.13', '11.14',
          '11.15', '11.16', '11.17', '11.18', '11.19', '11.20', '12.4', '12.7', '12.8', '12.10', '12.11', '12.12',
          '12.13', '12.14', '12.15', '12.16', '12.17', '12.18', '12.19', '12.20', '13.3', '13.4', '13.5', '13.6',
          '13.7', '13.8', '13.10', '13.11', '13.12', '13.13', '13.14', '13.15', '13.18', '13.20', '13.21', '13.22',
          '14.3', '14.4', '14.5', '14.7', '14.8', '14.9', '14.10', '14.11', '14.12', '15.2', '15.3', '15.4', '15.5',
          '15.6', '15.7', '16.1', '16.2', '16.3']}[lower(Engine)]
      when: is_new
      require: EngineVersion not in retired and not (lower(Engine) == 'aurora-postgresql' and version(EngineVersion) < version('11'))
      as_of: 2026-12-17
      message: RDS creates no {Engine} clusters on version {EngineVersion}
      documented: aws-cdk-lib aws-rds/lib/cluster-engine calls each no longer supported, and cfn-lint W3690 lists each as deprecated
      fails: {EngineVersion: '15.4'}
      passes: {EngineVersion: '16.8'}
    - name: old-family-with-default-version
      define:
        family: properties_of(DBClusterParameterGroupName, 'AWS::RDS::DBClusterParameterGroup').Family if has(type_of(DBClusterParameterGroupName)) else capture(DBClusterParameterGroupName, r'^default\.(.+)')
      when: has(DBClusterParameterGroupName) and is_new and set_count(EngineVersion, GlobalClusterIdentifier, ReplicationSourceIdentifier) == 0
      require: not matches(family, r'^aurora-(mysql5|postgresql(9|1[0-3]))')
      as_of: 2026-12-17
      message: the parameter group is of the family {family}, which the default version has left behind; give an EngineVersion
      on: DBClusterParameterGroupName
      reported: https://github.com/hashicorp/terraform-provider-aws/issues/33968 quotes this refusal
      fails: {DBClusterParameterGroupName: !Ref Tuning, $Tuning: {Type: 'AWS::RDS::DBClusterParameterGroup', Properties: {Description: app, Family: aurora-postgresql11, Parameters: {timezone: UTC}}}}
      passes: {$Tuning: {Family: aurora-postgresql17}}

AWS::RDS::DBInstance:
  example: {Engine: mysql, DBInstanceClass: db.t3.micro, AllocatedStorage: '20', MasterUsername: app, ManageMasterUserPassword: true}
  define:
    is_new: not has(DBSnapshotIdentifier) and not has(SourceDBInstanceIdentifier) and not has(DBClusterIdentifier)
    outside_aurora: not has(DBClusterIdentifier) and not startswith(lower(Engine), 'aurora')
  rows:
    - name: retired-major-version
      define:
        oldest: "{'mariadb': '10.5', 'mysql': '5.7', 'postgres': '11'}[lower(Engine)]"
      when: is_new
      require: version(EngineVersion) >= version(oldest)
      as_of: 2025-02-28
      message: RDS creates no {Engine} instances on version {EngineVersion}, or on any before {oldest}
      documented: aws-cdk-lib aws-rds/lib/instance-engine; the date is as endoflife.date lists it
      fails: {EngineVersion: '5.6'}
      passes: {EngineVersion: '8.4'}
    - name: retired-version
      define:
        retired: >-
          {'mysql': ['5.7.33', '5.7.34', '5.7.36', '5.7.37', '5.7.38', '5.7.39', '5.7.40', '5.7.41', '5.7.42',
          '5.7.43', '8.0.11', '8.0.13', '8.0.15', '8.0.16', '8.0.17', '8.0.19', '8.0.20', '8.0.21', '8.0.23',
          '8.0.25', '8.0.26', '8.0.27', '8.0.28', '8.0.29', '8.0.30', '8.0.31', '8.0.32', '8.0.33', '8.0.34',
          '8.0.35', '8.0.36', '8.0.37', '8.0.39', '8.0.40', '8.0.41', '8.4.3', '8.4.4'], 'postgres': ['11.1',
          '11.2', '11.4', '11.5', '11.6', '11.7', '11.8', '11.9', '11.10', '11.11', '11.12', '11.13', '11.14',
          '11.15', '11.16', '11.17', '11.18', '11.19', '11.20', '11.21', '12.2', '12.3', '12.4', '12.5', '12.6',
          '12.7', '12.8', '12.9', '12.10', '12.11', '12.12', '12.13', '12.14', '12.15', '12.16', '12.17', '12.18',
          '12.19', '12.20', '12.21', '13.1', '13.2', '13.3', '13.4', '13.5', '13.6', '13.7', '13.8', '13.9',
          '13.10', '13.11', '13.12', '13.13', '13.14', '13.17', '13.19', '14.1', '14.2', '14.3', '14.4', '14.5',
          '14.6', '14.7', '14.8', '14.9', '14.10', '14.11', '14.14', '14.16', '15.2', '15.3', '15.4', '15.5',
          '15.6', '15.9', '15.11', '16.1', '16.2', '16.5', '16.7', '17.1', '17.3']}[lower(Engine)]
      when: is_new
      require: EngineVersion not in retired
      as_of: 2026-12-17
      message: RDS creates no {Engine} instances on version {EngineVersion}
      suggestion: give only the major version, and RDS picks a current one
      documented: aws-cdk-lib aws-rds/lib/instance-engine calls each no longer supported, and cfn-lint W3691 lists each as deprecated
      fails: {EngineVersion: 8.0.28}
      passes: {EngineVersion: '8.0'}
    - name: retired-t2-class
      when: outside_aurora
      require: not startswith(DBInstanceClass, 'db.t2.')
      as_of: 2024-06-11
      message: RDS creates no {DBInstanceClass} instances; use a db.t3 or db.t4g class
      reported: https://github.com/aws-samples/cfn101-workshop/issues/265
      fails: {DBInstanceClass: db.t2.micro}
      passes: {DBInstanceClass: db.t3.micro}
    - name: retired-class
      when: outside_aurora
      require: not matches(DBInstanceClass, r'^db\.(t1|m[1-4]|r[34])\.')
      as_of: 2026-12-17
      message: RDS creates no {DBInstanceClass} instances; use a class of a current generation
      reported: https://github.com/outerbounds/terraform-aws-metaflow/issues/68 quotes AWS's notice for m4 and r4; the others are older
      fails: {DBInstanceClass: db.m4.large}
      passes: {DBInstanceClass: db.m5.large}
    - name: retired-magnetic-storage
      when: is_new
      require: StorageType != 'standard'
      as_of: 2026-12-17
      message: RDS creates no instances on magnetic storage; use gp2, gp3 or io2
      reported: cdk-preflight pf-rds-magnetic-storage-deprecated
      fails: {StorageType: standard}
      passes: {StorageType: gp3}
    - name: retired-oracle
      when: is_new and startswith(lower(Engine), 'oracle')
      require: not matches(EngineVersion, r'^(11|12|18)\.')
      as_of: 2023-06-15
      message: RDS creates no Oracle instances on version {EngineVersion}; use 19 or later
      documented: Amazon RDS User Guide, CHAP_Oracle
      fails: {Engine: oracle-ee, DBInstanceClass: db.m5.large, EngineVersion: 12.1.0.2.v2}
      passes: {EngineVersion: null}
    - name: old-family-with-default-version
      define:
        family: properties_of(DBParameterGroupName, 'AWS::RDS::DBParameterGroup').Family if has(type_of(DBParameterGroupName)) else capture(DBParameterGroupName, r'^default\.(.+)')
      when: has(DBParameterGroupName) and is_new and not has(EngineVersion)
      require: not matches(family, r'^(mysql5|postgres(9|1[0-3]))')
      as_of: 2026-12-17
      message: the parameter group is of the family {family}, which the default version has left behind; give an EngineVersion
      on: DBParameterGroupName
      reported: https://github.com/aws/aws-cdk/issues/32933 quotes this refusal, there with a stated version
      fails: {DBParameterGroupName: !Ref Tuning, $Tuning: {Type: 'AWS::RDS::DBParameterGroup', Properties: {Description: app, Family: mysql5.7}}}
      passes: {EngineVersion: '8.4', $Tuning: {Family: mysql8.4}}
    - name: retired-mariadb
      when: lower(Engine) == 'mariadb' and is_new
      require: not matches(EngineVersion, r'^10\.(5\.(1?\d|2[0-6])|6\.(\d|1[0-8])|11\.[0-8])$')
      as_of: 2026-12-17
      message: RDS creates no MariaDB instances on version {EngineVersion}
      suggestion: give only the major version, and RDS picks a current one
      documented: aws-cdk-lib aws-rds/lib/instance-engine calls each no longer supported
      fails: {Engine: mariadb, EngineVersion: 10.6.8}
      passes: {EngineVersion: '10.11'}
    - name: retired-sql-server
      when: startswith(lower(Engine), 'sqlserver') and is_new
      require: not matches(EngineVersion, r'^1[0-3]\.')
      as_of: 2026-12-17
      message: RDS creates no SQL Server instances on version {EngineVersion}; use 14.00 (SQL Server 2017) or later
      documented: aws-cdk-lib aws-rds/lib/instance-engine calls each no longer supported
      fails: {Engine: sqlserver-web, DBInstanceClass: db.m5.large, EngineVersion: '12.00'}
      passes: {EngineVersion: '16.00'}
    - name: old-version-without-extended-support
      define:
        ended: >-
          {'5.7': '2024-02-29', '8.0': '2026-07-31', '11': '2024-02-29', '12': '2025-02-28', '13': '2026-02-28',
          '14': '2027-02-28'}[capture(EngineVersion, r'^(\d\.\d|\d\d)')]
      when: EngineLifecycleSupport == 'open-source-rds-extended-support-disabled' and lower(Engine) in ['mysql', 'postgres'] and is_new
      require: not has(ended)
      since: ended
      on: EngineLifecycleSupport
      message: once standard support for {Engine} {EngineVersion} is over, RDS creates it only with extended support
      documented: botocore rds CreateDBInstance.EngineLifecycleSupport (dates as endoflife.date lists them)
      fails: {EngineVersion: '8.0', EngineLifecycleSupport: open-source-rds-extended-support-disabled}
      passes: {EngineVersion: '8.4'}

AWS::Redshift::Cluster:
  example: {ClusterType: single-node, DBName: shop, MasterUsername: app, ManageMasterPassword: true, NodeType: ra3.large}
  rows:
    - name: retired-node-type
      require: not startswith(NodeType, ['dc1.', 'dc2.', 'ds1.', 'ds2.'])
      as_of: 2025-12-30
      message: Redshift creates no clusters of {NodeType} nodes; use an ra3 type
      reported: https://github.com/aws/aws-cdk/pull/36516
      fails: {NodeType: dc2.large}
      passes: {NodeType: ra3.large}

AWS::Synthetics::Canary:
  example:
    {Name: home, ArtifactS3Location: 's3://results/home', ExecutionRoleArn: !ImportValue role, RuntimeVersion: syn-nodejs-puppeteer-13.0,
     Schedule: {Expression: rate(5 minutes)}, Code: {Handler: home.handler, S3Bucket: code, S3Key: home.zip}}
  rows:
    - name: retired-runtime
      require: not matches(RuntimeVersion, r'^syn-(1\.0|nodejs-2\.|nodejs-puppeteer-[3-7]\.|python-selenium-[1-5]\.)')
      as_of: 2026-02-03
      message: no canary can be created on {RuntimeVersion}
      documented: https://docs.aws.amazon.com/AmazonCloudWatch/latest/monitoring/CloudWatch_Synthetics_Canaries_Library.html
      fails: {RuntimeVersion: syn-nodejs-puppeteer-7.0}
      passes: {RuntimeVersion: syn-nodejs-puppeteer-13.0}

AWS::DocDB::DBCluster:
  example: {MasterUsername: app, ManageMasterUserPassword: true}
  rows:
    - name: old-family-with-default-version
      follow: {group: {from: DBClusterParameterGroupName, to: AWS::DocDB::DBClusterParameterGroup}}
      when: set_count(EngineVersion, SnapshotIdentifier, SourceDBClusterIdentifier) == 0
      require: group.Family != 'docdb3.6'
      as_of: 2021-04-19
      message: "{group} is of the family {group.Family}, which the default version has left behind; give an EngineVersion"
      reported: https://github.com/aws-samples/opensource-4g-core-eks/issues/1
      fails: {DBClusterParameterGroupName: !Ref Tuning, $Tuning: {Type: 'AWS::DocDB::DBClusterParameterGroup', Properties: {Description: app, Family: docdb3.6, Parameters: {tls: enabled}}}}
      passes: {$Tuning: {Family: docdb5.0}}

AWS::SageMaker::NotebookInstance:
  example: {InstanceType: ml.t3.medium, RoleArn: 'arn:aws:iam::111122223333:role/worker'}
  rows:
    - name: retired-platform
      require: PlatformIdentifier not in ['notebook-al1-v1', 'notebook-al2-v1']
      as_of: 2025-08-28
      message: SageMaker creates no notebook instances on {PlatformIdentifier}
      reported: https://github.com/orcasecurity-research/AIGoat/issues/10
      fails: {PlatformIdentifier: notebook-al2-v1}
      passes: {PlatformIdentifier: null}

AWS::ElasticBeanstalk::Environment:
  example: {ApplicationName: app, VersionLabel: first}
  rows:
    - name: retired-first-amazon-linux
      also: ['AWS::ElasticBeanstalk::ConfigurationTemplate']
      at: [SolutionStackName, PlatformArn]
      require: not matches(it, r'bit Amazon Linux( 201\d\.| running|/|$)')
      as_of: 2022-11-23
      message: Elastic Beanstalk no longer offers the platforms of the first Amazon Linux; use one on Amazon Linux 2023
      reported: https://github.com/aws-samples/eb-node-express-sample/issues/29
      fails: {SolutionStackName: 64bit Amazon Linux 2018.03 v2.7.0 running PHP 7.0}
      passes: {SolutionStackName: 64bit Amazon Linux 2023 v4.7.0 running Python 3.13}
