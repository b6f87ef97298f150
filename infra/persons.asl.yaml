# Step Functions reads this file itself, so it has no YAML anchors. A test holds the Retry lists equal.
# They give up sooner than the results machine's, so that no step outlasts the cycle's lease.
Comment: One cycle of the persons pipeline. Every source, then the consolidator.
StartAt: Begin
TimeoutSeconds: 7200
States:
  Begin:
    Type: Task
    Resource: ${BeginFunction}
    Parameters:
      name.$: $$.Execution.Name
      started.$: $$.Execution.StartTime
    Retry:
      - ErrorEquals: [TransientFaultError, Lambda.ServiceException, Lambda.AWSLambdaException,
                      Lambda.SdkClientException, Lambda.ClientExecutionTimeoutException]
        MaxAttempts: 6
        JitterStrategy: FULL
      - ErrorEquals: [DatabaseBusyError, Lambda.TooManyRequestsException, Lambda.EC2ThrottledException,
                      Lambda.ResourceNotReadyException, Lambda.ResourceConflictException,
                      Lambda.ENINotReadyException, Lambda.CodeArtifactUserPendingException]
        IntervalSeconds: 10
        MaxDelaySeconds: 120
        MaxAttempts: 8
        JitterStrategy: FULL
    Catch:
      - { ErrorEquals: [States.ALL], ResultPath: $.fault, Next: Report the fault }
    Next: Another cycle running?

  Another cycle running?:
    Type: Choice
    Choices:
      - { Variable: $.skipped, BooleanEquals: true, Next: Skipped }
    Default: Each source

  Each source:
    Type: Map
    ItemsPath: $.jobs
    MaxConcurrency: 8
    ResultPath: $.fetched
    ItemProcessor:
      StartAt: Fetch
      States:
        Fetch:
          Type: Task
          Resource: ${FetchFunction}
          ResultPath: $.batch
          Retry:
            - ErrorEquals: [TransientFaultError, Lambda.ServiceException, Lambda.AWSLambdaException,
                            Lambda.SdkClientException, Lambda.ClientExecutionTimeoutException]
              MaxAttempts: 6
              JitterStrategy: FULL
            - ErrorEquals: [DatabaseBusyError, Lambda.TooManyRequestsException, Lambda.EC2ThrottledException,
                            Lambda.ResourceNotReadyException, Lambda.ResourceConflictException,
                            Lambda.ENINotReadyException, Lambda.CodeArtifactUserPendingException]
              IntervalSeconds: 10
              MaxDelaySeconds: 120
              MaxAttempts: 8
              JitterStrategy: FULL
          Catch:
            - { ErrorEquals: [States.ALL], ResultPath: $.fault, Next: Source failed }
          Next: Store

        Store:
          Type: Task
          Resource: ${StoreFunction}
          Retry:
            - ErrorEquals: [TransientFaultError, Lambda.ServiceException, Lambda.AWSLambdaException,
                            Lambda.SdkClientException, Lambda.ClientExecutionTimeoutException]
              MaxAttempts: 6
              JitterStrategy: FULL
            - ErrorEquals: [DatabaseBusyError, Lambda.TooManyRequestsException, Lambda.EC2ThrottledException,
                            Lambda.ResourceNotReadyException, Lambda.ResourceConflictException,
                            Lambda.ENINotReadyException, Lambda.CodeArtifactUserPendingException]
              IntervalSeconds: 10
              MaxDelaySeconds: 120
              MaxAttempts: 8
              JitterStrategy: FULL
          Catch:
            - { ErrorEquals: [States.ALL], ResultPath: $.fault, Next: Source failed }
          Next: More pages?

        More pages?:
          Type: Choice
          Choices:
            - { Variable: $.more, BooleanEquals: true, Next: Fetch }
          Default: Source ended

        Source ended:
          Type: Pass
          InputPath: $.outcome
          End: true

        Source failed:
          Type: Pass
          Parameters:
            source_id.$: $.source.id
            state: failed
            error.$: $.fault.Error
            counts.$: $.outcome.counts
          End: true
    Next: Consolidate

  Consolidate:
    Type: Task
    Resource: ${ConsolidateFunction}
    Retry:
      - ErrorEquals: [TransientFaultError, Lambda.ServiceException, Lambda.AWSLambdaException,
                      Lambda.SdkClientException, Lambda.ClientExecutionTimeoutException]
        MaxAttempts: 6
        JitterStrategy: FULL
      - ErrorEquals: [DatabaseBusyError, Lambda.TooManyRequestsException, Lambda.EC2ThrottledException,
                      Lambda.ResourceNotReadyException, Lambda.ResourceConflictException,
                      Lambda.ENINotReadyException, Lambda.CodeArtifactUserPendingException]
        IntervalSeconds: 10
        MaxDelaySeconds: 120
        MaxAttempts: 8
        JitterStrategy: FULL
    Catch:
      - { ErrorEquals: [States.ALL], ResultPath: $.fault, Next: Release }
    Next: Any source failed?

  Any source failed?:
    Type: Choice
    Choices:
      - { Variable: "$.failed_sources[0]", IsPresent: true, Next: Report the sources }
    Default: Done

  Report the sources:
    Comment: The cycle still succeeds. The next one tries those sources again.
    Type: Task
    Resource: ${AlertFunction}
    ResultPath: $.alert
    Catch:
      - { ErrorEquals: [States.ALL], ResultPath: $.alert, Next: Done }
    Next: Done

  Release:
    Comment: If this fails too, the lease runs out by itself.
    Type: Task
    Resource: ${ReleaseFunction}
    ResultPath: $.release
    Catch:
      - { ErrorEquals: [States.ALL], ResultPath: $.release, Next: Report the fault }
    Next: Report the fault

  Report the fault:
    Type: Task
    Resource: ${AlertFunction}
    Next: Failed

  Skipped:
    Type: Succeed

  Done:
    Type: Succeed

  Failed:
    Type: Fail
    Error: CycleFailed
