import type { OAuthTokens } from '@modelcontextprotocol/client';
import { EPOCH } from '../../time/epoch';
import { Refusal } from './refusal';
import { challengeOf, sign, signToken } from './signing';

/** In seconds, on the run's clock. */
const LIFETIMES = { code: 60, access: 15 * 60, refresh: 24 * 60 * 60 };

/** What a user has agreed to, and what the client must show to make use of it. */
export interface Grant {
  subject: string;
  clientId: string;
  resource: string;
  scope: string;
  redirectUri: string;
  challenge: string;
}

/** A code or a refresh token. Each can be exchanged once. */
interface Voucher {
  kind: 'code' | 'refresh';
  grant: Grant;
  expiresAt: number;
  isSpent: boolean;
}

/** Issues codes, and exchanges them and refresh tokens for access tokens. */
export class Grants {
  readonly #issuer: string;
  readonly #key: string;
  readonly #clock: { now: number };
  readonly #audience: string | undefined;
  readonly #vouchers = new Map<string, Voucher>();
  readonly #revoked = new Set<Grant>();

  constructor(issuer: string, key: string, clock: { now: number }, audience?: string) {
    this.#issuer = issuer;
    this.#key = key;
    this.#clock = clock;
    this.#audience = audience;
  }

  issueCode(grant: Grant): string {
    return this.#issue('code', grant);
  }

  exchange(form: URLSearchParams): OAuthTokens {
    const voucher = this.#voucherIn(form);
    const { grant } = voucher;
    if (form.get('client_id') !== grant.clientId) throw invalid('It belongs to another client.');
    if (form.get('resource') !== grant.resource) {
      throw new Refusal('invalid_target', `The user approved access to ${grant.resource} only.`);
    }
    if (voucher.kind === 'code') checkProof(form, grant);
    const scope = voucher.kind === 'code' ? grant.scope : narrowedScope(form, grant);

    voucher.isSpent = true;
    return {
      access_token: signToken(this.#key, {
        iss: this.#issuer,
        sub: grant.subject,
        aud: this.#audience ?? grant.resource,
        client_id: grant.clientId,
        scope,
        iat: this.#now,
        exp: this.#now + LIFETIMES.access,
        jti: String(this.#vouchers.size),
      }),
      token_type: 'Bearer',
      expires_in: LIFETIMES.access,
      scope,
      // A public client gets a new one each time, so that a stolen one is soon noticed.
      refresh_token: this.#issue('refresh', grant),
    };
  }

  get #now(): number {
    return Math.floor((EPOCH + this.#clock.now) / 1000);
  }

  #issue(kind: Voucher['kind'], grant: Grant): string {
    const value = `made-up-${kind}-${sign(this.#key, `voucher ${this.#vouchers.size}`).slice(0, 12)}`;
    this.#vouchers.set(value, {
      kind,
      grant,
      expiresAt: this.#now + LIFETIMES[kind],
      isSpent: false,
    });
    return value;
  }

  #voucherIn(form: URLSearchParams): Voucher {
    const type = form.get('grant_type');
    if (type !== 'authorization_code' && type !== 'refresh_token') {
      throw new Refusal('unsupported_grant_type', 'Send a code or a refresh token.');
    }
    const isCode = type === 'authorization_code';
    const name = isCode ? 'code' : 'refresh token';
    const voucher = this.#vouchers.get(form.get(isCode ? 'code' : 'refresh_token') ?? '');

    if (voucher?.kind !== (isCode ? 'code' : 'refresh')) throw invalid(`Unknown ${name}.`);
    if (voucher.isSpent) {
      // Two parties have had it, and there is no telling which is the client.
      this.#revoked.add(voucher.grant);
      throw invalid(`The ${name} has been used already.`);
    }
    if (this.#revoked.has(voucher.grant)) throw invalid(`The ${name} has been revoked.`);
    if (voucher.expiresAt <= this.#now) throw invalid(`The ${name} has expired.`);
    return voucher;
  }
}

function checkProof(form: URLSearchParams, grant: Grant): void {
  if (form.get('redirect_uri') !== grant.redirectUri) {
    throw invalid('The code was sent to another redirect_uri.');
  }
  if (challengeOf(form.get('code_verifier') ?? '') !== grant.challenge) {
    throw invalid('The code_verifier does not match the code_challenge.');
  }
}

function narrowedScope(form: URLSearchParams, grant: Grant): string {
  const scope = form.get('scope') ?? grant.scope;
  if (scope.split(' ').every((each) => grant.scope.split(' ').includes(each))) return scope;
  throw new Refusal('invalid_scope', 'A refresh cannot add to what the user approved.');
}

function invalid(description: string): Refusal {
  return new Refusal('invalid_grant', description);
}
