import { lines } from './figures.ts';

const speedTitles = (...operations) =>
  operations.flatMap((operation) => ['mean', 'min', 'max'].map((name) => `${operation} [cycles] (${name})`));

export const liboqsOutput = (scheme, second, mean, compiler = 'gcc (13.2.0)') =>
  lines(
    'Configuration info',
    '==================',
    'Target platform:  x86_64-Linux',
    `Compiler:         ${compiler}`,
    'Speed test',
    `Operation | Iterations | Total time (s) | Time (us): mean | pop. stdev | ${second}: mean | pop. stdev`,
    '--------- | ----------:| --------------:| ---------------:| ----------:| ---------------:| ----------:',
    `${scheme} |            |                |                 |            |                 |           `,
    `keygen    |       3000 |          3.000 |         ${mean} |      0.500 |           30000 |       1500`,
    'public key bytes: 800, NIST level: 1, IND-CCA: Y',
    'Ended at 2025-01-01 10:00:03',
  );

/** A small file of each format, with made-up figures, by the name that `Run.source` gives it. */
export const SAMPLES = {
  'pqm4-csv': lines(
    'Speed Evaluation,,,,,,,,,,',
    'Key Encapsulation Schemes,,,,,,,,,,',
    `Scheme,Implementation,${speedTitles('Key Generation', 'Encapsulation', 'Decapsulation')}`,
    'kem1 (10 executions),m4f,1100,1000,1200,2100,2000,2200,3100,3000,3200',
    'Signature Schemes,,,,,,,,,,',
    `Scheme,Implementation,${speedTitles('Key Generation', 'Sign', 'Verify')}`,
    'sig1 (1 executions),ref,4000,4000,4000,5000,5000,5000,6000,6000,6000',
    'Memory Evaluation,,,,,,,,,,',
    'Key Encapsulation Schemes,,,,,,,,,,',
    'Scheme,Implementation,Key Generation [bytes],Encapsulation [bytes],Decapsulation [bytes],,,,,,',
    'kem1,m4f,2200,2300,2400,,,,,,',
    'Signature Schemes,,,,,,,,,,',
    'Scheme,Implementation,Key Generation [bytes],Sign [bytes],Verify [bytes],,,,,,',
    'Hashing Evaluation,,,,,,,,,,',
    'Key Encapsulation Schemes,,,,,,,,,,',
    'Scheme,Implementation,Key Generation [%],Encapsulation [%],Decapsulation [%],,,,,,',
    'kem1,m4f,70.5,71.5,60.25,,,,,,',
    'Signature Schemes,,,,,,,,,,',
    'Scheme,Implementation,Key Generation [%],Sign [%],Verify [%],,,,,,',
    'Size Evaluation,,,,,,,,,,',
    'Key Encapsulation Schemes,,,,,,,,,,',
    'Scheme,Implementation,.text [bytes],.data [bytes],.bss [bytes],Total [bytes],,,,,',
    'kem1,m4f,15000,0,8,15008,,,,,',
    'Signature Schemes,,,,,,,,,,',
    'Scheme,Implementation,.text [bytes],.data [bytes],.bss [bytes],Total [bytes],,,,,',
  ),
  'pqm4-markdown': lines(
    '# Speed Evaluation',
    '## Key Encapsulation Schemes',
    '| scheme | implementation | key generation [cycles] | encapsulation [cycles] |',
    '| ------ | -------------- | ----------------------- | ---------------------- |',
    '',
    '| kem1 (100 executions) | m4f | AVG: 1,100 <br /> MIN: 1,000 <br /> MAX: 1,200 | - |',
    '# Hashing Evaluation',
    '| Scheme | Implementation | Key Generation [%] |',
    '| ------ | -------------- | ------------------ |',
    '| kem1 | m4f | 70.5% |',
  ),
  'pqm4-serial': lines(
    ...[
      'ML-KEM-512:',
      '==========================',
      'keypair cycles:',
      '1000',
      'encaps cycles:',
      '2000',
      'OK KEYS',
      '',
    ],
    ...['+', 'keypair cycles:', '1200', 'encaps cycles:', '2200', 'OK KEYS', '', '+', '#'],
  ),
  'crystals-test-speed': lines(
    ...['indcpa_enc: ', 'median: 800 cycles/ticks', 'average: 810 cycles/ticks', ''],
    ...['kyber_encaps: ', 'median: 1000 cycles/ticks', 'average: 1010 cycles/ticks'],
  ),
  'liboqs-speed': liboqsOutput('ML-KEM-512', 'CPU cycles', '10.250'),
  'mlkem-native-text': lines(
    'INFO  > Benchmark          ML-KEM-768  (native,    no_opt)',
    '   keypair cycles = 150',
    '           percentile      1     50     99',
    '   keypair percentiles:  100    150    300',
  ),
  'name-value-unit-json': JSON.stringify(
    [{ name: 'ML-KEM-512 keypair', value: 1000, unit: 'cycles' }],
    null,
    1,
  ),
  'wolfssl-text': lines(
    'wolfSSL version 5.7.6',
    'SHA-256                 100 MiB took 1.000 seconds,  100.000 MiB/s Cycles per byte =  20.00',
    'ML-KEM 512    128  key gen    80000 ops took 1.000 sec, avg 0.013 ms, 80000.000 ops/sec',
    'KYBER768    192    encap         6 ops took 1.200 sec, avg 200.000 ms, 5.000 ops/sec',
  ),
  'wolfssl-csv': lines(
    'Algorithm,MiB/s,Cycles per byte,',
    'AES-128-CBC-enc,100.000000,20.000000,',
    'Algorithm,key size,operation,avg ms,ops/sec,',
    'ML-KEM 512 ,128,decap,0.013,80000.000,',
    'RSA,2048,private,200.000,5.000,',
  ),
  'google-benchmark-json': JSON.stringify(
    {
      context: { date: '2025-01-01T12:00:00+02:00', host_name: 'pi', mhz_per_cpu: 1500 },
      benchmarks: [
        ['mean', 2100],
        ['median', 2000],
        ['cv', 0.01],
      ].map(([aggregate_name, real_time]) => ({
        name: `ml_kem_512/encap_${aggregate_name}`,
        run_name: 'ml_kem_512/encap',
        run_type: 'aggregate',
        aggregate_name,
        iterations: 10,
        real_time,
        time_unit: 'ns',
        CYCLES: 1.5 * real_time,
      })),
    },
    null,
    1,
  ),
  'free-form-csv': lines(
    'algorithm,operation,security_level,time (µs),run,stack_bytes',
    'ML-KEM,keygen,512,1000.5,1,6000',
    'ML-KEM,keygen,512,1001.5,2,6000',
    'ML-KEM,encaps,768,12000.25,1,9000',
  ),
  'free-form-markdown': lines(
    'Cycles at 240 MHz. Divide by 240,000 for milliseconds.',
    '',
    '| Operation | min | median | peak stack |',
    '|---|---|---|---|',
    '| ML-KEM-512 keygen | 800,000 | **810,000** | 9,000 B |',
  ),
};
